"""Taints, and the tolerations that match them."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from schedviz.kube.meta import Model

BLOCKING_EFFECTS = ("NoSchedule", "NoExecute")


class Taint(Model, frozen=True):
    key: str
    effect: Literal["NoSchedule", "PreferNoSchedule", "NoExecute"]
    value: str = ""

    def __str__(self) -> str:
        return f"{self.key}{'=' if self.value else ''}{self.value}:{self.effect}"


class Toleration(Model, frozen=True):
    key: str = ""
    operator: str = ""
    value: str = ""
    effect: Literal["", "NoSchedule", "PreferNoSchedule", "NoExecute"] = ""
    toleration_seconds: Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)] | None = None

    def tolerates(self, taint: Taint) -> bool:
        if self.effect not in ("", taint.effect) or self.key not in ("", taint.key):
            return False
        if self.operator in ("", "Equal"):
            return self.value == taint.value
        return self.operator == "Exists"

    def __str__(self) -> str:
        value = " (any value)" if self.operator == "Exists" else f"={self.value}"
        subject = self.key + value if self.key else "any key"
        return f"{subject}, {self.effect or 'any effect'}"


def toleration_for(taint: Taint, tolerations: Iterable[Toleration]) -> Toleration | None:
    return next((toleration for toleration in tolerations if toleration.tolerates(taint)), None)
