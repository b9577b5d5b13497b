"""The colour of each plugin."""

from schedviz.kube.releases.release import DEFAULT_RELEASE
from schedviz.scheduler.framework.plugin import FilterPlugin
from schedviz.scheduler.registry import BUILT_IN, built_in_scorers

_COLOURS = 20  # As many as the stylesheet has.
# Scorers come first: they sit side by side in bars, so they get the most distinct colours.
_FILTERS = [name for name, kind in BUILT_IN.items() if issubclass(kind, FilterPlugin)]
_COLOURED = list(dict.fromkeys((*built_in_scorers(DEFAULT_RELEASE), *_FILTERS)))


def plugin_colour(name: str) -> str:
    """The CSS class that gives a plugin the same colour on every page."""
    if name in _COLOURED:
        return f"colour-{_COLOURED.index(name)}"
    # A plain sum, so that Extender1 and Extender2 get different colours.
    return f"colour-{len(_COLOURED) + sum(name.encode()) % (_COLOURS - len(_COLOURED))}"
