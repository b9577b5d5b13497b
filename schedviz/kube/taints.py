"""Taints, and the tolerations that match them."""

import re
from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from schedviz.kube.meta import Int64, Model

_WRITTEN = re.compile(r"([^=:]+?)(?:=([^:]*))?(?::(\w+))?(-?)")

BLOCKING_EFFECTS = ("NoSchedule", "NoExecute")


class Taint(Model, frozen=True):
    """A mark on a node that repels the pods that do not tolerate it."""

    key: str
    effect: Literal["NoSchedule", "PreferNoSchedule", "NoExecute"]
    value: str = ""

    def __str__(self) -> str:
        return f"{self.key}{'=' if self.value else ''}{self.value}:{self.effect}"


CORDON = Taint("node.kubernetes.io/unschedulable", "NoSchedule")


class Toleration(Model, frozen=True):
    """A pod's permission to run on nodes with matching taints."""

    key: str = ""
    operator: str = ""
    value: str = ""
    effect: Literal["", "NoSchedule", "PreferNoSchedule", "NoExecute"] = ""
    toleration_seconds: Int64 | None = None

    @property
    def plain(self) -> "Toleration":
        """For comparing, as an operator that is left out means Equal."""
        return replace(self, operator="") if self.operator == "Equal" else self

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


def parse_taint_change(text: str) -> tuple[str, str, str, bool]:
    """`kubectl taint`'s KEY[=VALUE]:EFFECT[-] or KEY-, as (key, value, effect, is a removal)."""
    found = _WRITTEN.fullmatch(text.strip())
    key, value, effect, minus = found.groups("") if found else ("", "", "", "")
    if not key or (effect not in (*BLOCKING_EFFECTS, "PreferNoSchedule") and (effect or not minus)):
        raise ValueError(
            "write key=value:NoSchedule, PreferNoSchedule or NoExecute; end with - to remove"
        )
    return key, value, effect, bool(minus)
