"""Explains Kubernetes scheduling. The names in `__all__` are the whole public Python API."""

import os
from typing import Any

from schedviz.kube.errors import InputError

__all__ = ["InputError", "__version__", "explain"]
__version__ = "0.1.0"


def explain(
    *paths: str | os.PathLike[str], pod: str | None = None, brief: bool = False
) -> dict[str, Any]:
    """Return the report that `schedviz explain -o json` prints, or raise InputError."""
    # Imported here so that importing any part of schedviz does not load the engine.
    import json

    from schedviz.analysis.report import Selection, report_for
    from schedviz.kube.reading import read_bundle
    from schedviz.kube.sources import sources_at
    from schedviz.simulation.world import build_world

    world = build_world(read_bundle(sources_at(paths)))
    _, pieces = report_for(world, Selection(pod, brief))
    report: dict[str, Any] = json.loads(b"".join(pieces))
    return report
