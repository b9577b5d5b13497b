"""Which notices are only footnotes, and which repeat what the rest of a report says."""

from collections.abc import Iterable
from typing import Any

from schedviz.analysis.stuck.stops import Stage

# None of these can change whether a pod fits or a step finishes.
FOOTNOTES = frozenset({"ProductionSamples", "MissingOwner", "OptionalNotRead", "SkippedKind"})

_SAID_AT = {Stage.OTHER_SCHEDULER: "OtherScheduler", Stage.NODE: "UnreachableNode"}
_SAID_BY_A_STEP = {"PodsCopied": "assumes that", "UnreachableNode": "Terminating"}


def codes_already_said(
    stuck: Iterable[dict[str, Any]], steps: Iterable[dict[str, Any]]
) -> set[str]:
    """The codes of the notices that would only repeat a stuck workload's stop, or a step."""
    stages = {stop["stage"] for each in stuck for stop in each["stops"]}
    said = " ".join(step["text"] for step in steps)
    codes = {code for stage, code in _SAID_AT.items() if stage in stages}
    return codes | {code for code, words in _SAID_BY_A_STEP.items() if words in said}
