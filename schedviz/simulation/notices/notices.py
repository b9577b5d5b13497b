"""Collects a run's notices. They are only ever added, so a decision can refer to them by place."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from schedviz.kube.pods import Pod
from schedviz.words import listed

PodTest = Callable[[Pod], object]


def everyone(pod: Pod) -> bool:
    return True


def nobody(pod: Pod) -> bool:
    return False


class Rule(NamedTuple):
    """A notice that is posted when a pod that it applies to is first tried."""

    code: str
    text: str
    applies: PodTest


@dataclass
class _Posted:
    bears_on: PodTest  # The pods whose answers it could change.
    subjects: dict[str, None] = field(default_factory=dict)


class Board:
    def __init__(self) -> None:
        self._posted: dict[tuple[str, str, str], _Posted] = {}
        self.rules: list[Rule] = []

    def post(self, code: str, text: str, bears_on: PodTest = everyone) -> None:
        self._posted.setdefault((code, text, ""), _Posted(bears_on))

    def post_about(
        self, code: str, before: str, subject: object, after: str, bears_on: PodTest = everyone
    ) -> None:
        """Notices that differ only in their subject become one."""
        posted = self._posted.setdefault((code, before, after), _Posted(bears_on))
        posted.subjects[str(subject)] = None

    def assume(self, assumption: str, subject: object) -> None:
        self.post_about("Assumed", "For ", subject, f", {assumption}.")

    def post_other_scheduler(self, pod: Pod) -> None:
        text = f"Not counted, as no profile is named {pod.scheduler}: "
        self.post_about("OtherScheduler", text, pod.key, ".", nobody)

    def places_for(self, pod: Pod) -> list[int]:
        """Those that could change a decision about this pod."""
        for code, text, applies in self.rules:
            if applies(pod):
                self.post_about(code, f"{text} This bears on ", pod.key, ".", applies)
        return [place for place, each in enumerate(self._posted.values()) if each.bears_on(pod)]

    @property
    def notices(self) -> list[dict[str, str]]:
        return [
            {"code": code, "text": before + listed(list(posted.subjects)) + after}
            for (code, before, after), posted in self._posted.items()
        ]
