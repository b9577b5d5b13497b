"""Which notices could turn the gate's pass into a fail, and how."""

from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from schedviz.words import sentence


class GateNotice(Struct, rename="camel"):
    """A notice of the run, with whether and how it could change the result, and whether it is waived."""

    code: str
    text: str
    could_change_result: bool
    waived: bool
    how: str = ""

    @property
    def is_open(self) -> bool:
        return self.could_change_result and not self.waived

    @property
    def effect(self) -> str:
        return "waived" if self.waived else "could change the result"

    @property
    def full_text(self) -> str:
        return f"{self.text} {sentence(f'so {self.how}')}" if self.how else self.text


class When(Enum):
    """What it takes for a notice to matter."""

    ALWAYS = auto()  # Part of the change itself may not have been played.
    ANYTHING_MOVED = auto()  # A step was taken, or a pod was tried that is not forgiven.
    IT_BEARS = auto()  # On the decision for a pod that is not forgiven.
    SKEW_IS_BOUNDED = auto()  # It bears on one, and an expectation cares which node is chosen.
    NEVER = auto()


class Effect(NamedTuple):
    """When a notice matters, and what could then really happen."""

    when: When
    how: str = ""


_MAY_NOT_FIT = "a pod that fits here may be left Pending"
_NOT_TRIED = "pods that were not tried may not fit"
_OTHER_NODE = Effect(When.SKEW_IS_BOUNDED, "pods may go to other nodes, and so end up skewed")
_GATE_MAY_BE_ON = Effect(When.IT_BEARS, f"if the cluster heeds the field, {_MAY_NOT_FIT}")
_NONE = Effect(When.NEVER)
_UNLISTED = Effect(When.IT_BEARS, _MAY_NOT_FIT)

_EFFECTS = {
    "Assumed": Effect(When.ALWAYS, f"if the assumption is wrong, {_MAY_NOT_FIT}"),
    "Autoscaler": Effect(When.ALWAYS, "more or larger pods than were tried may not fit"),
    "ChangeRefused": Effect(When.ALWAYS, "applying the manifests would fail"),
    "NoNodes": Effect(When.ALWAYS, "nothing was tried against a cluster"),
    "ObservedTwice": Effect(When.ALWAYS, "if that is an edit, its rollout was not tried"),
    "OperatorResource": Effect(When.ALWAYS, _NOT_TRIED),
    "RecordedRefusal": Effect(When.ALWAYS, "the API server may refuse the new pods as well"),
    "Queue": Effect(When.ALWAYS, "Kueue may never admit it, or may tie it to nodes with no room"),
    "UnknownField": Effect(When.ALWAYS, "the API server may refuse it, or it was meant to matter"),
    "UnreadFile": Effect(When.ALWAYS, "it may hold part of the change, or of the cluster"),
    "WorkloadsNotExpanded": Effect(When.ALWAYS, _NOT_TRIED),
    "MissingPods": Effect(When.ANYTHING_MOVED, "its pods may hold room that was counted as free"),
    "NotSeen": Effect(When.ALWAYS, "the cluster may have changed since it was last seen"),
    "NotRead": Effect(When.ANYTHING_MOVED, "what is missing may hold room, or restrict pods"),
    "UnreadObject": Effect(When.ANYTHING_MOVED, "what is missing may hold room, or restrict pods"),
    "ExtenderNotCalled": Effect(When.IT_BEARS, "the extender may rule out the nodes that fit"),
    "FieldDropped": _GATE_MAY_BE_ON,
    "GateOff": _GATE_MAY_BE_ON,
    "LaunchFailed": Effect(When.IT_BEARS, "the node that a pod needs may not come"),
    "MissingKind": Effect(When.IT_BEARS, "a claim may tie a pod to nodes that have no room"),
    "MissingNamespace": Effect(When.IT_BEARS, "an affinity rule may rule out the nodes that fit"),
    "MissingNode": Effect(When.IT_BEARS, "the missing nodes and pods may tip a spread constraint"),
    # Only on the pods that use something that the cluster's release may not have as it is played.
    "OtherRelease": Effect(When.IT_BEARS, "the cluster may not do with them what is played here"),
    "Quota": Effect(When.IT_BEARS, "the quota may refuse a new pod"),
    "SidecarInjector": Effect(When.IT_BEARS, "with its sidecars, a new pod may not fit"),
    "UnknownPlugin": Effect(When.IT_BEARS, "the plugin may rule out the nodes that fit"),
    "UnknownSchedulingField": Effect(When.IT_BEARS, _MAY_NOT_FIT),
    "MissingOwner": _OTHER_NODE,
    "ProductionSamples": _OTHER_NODE,
    # These four are read as kubectl reads them, and the run shows what comes of that.
    "StrayPunctuation": _NONE,
    "EmptyValue": _NONE,
    "RepeatedKey": _NONE,
    "WrongUnit": _NONE,
    "IgnoredGate": _NONE,
    "NoCatalog": _NONE,  # The cluster's own types do exist. A pod that none fits is in doubt.
    "NodeAutoscaler": _NONE,  # It can only help.
    "NodeInFlight": _NONE,  # It is as likely to come as any node that the run launches.
    "NotApplied": _NONE,
    "OptionalNotRead": _NONE,
    "SkippedKind": _NONE,
    "StepOverrides": _NONE,  # The run is of the steps as they stand.
    "StepSuperseded": _NONE,
    "UnreachableNode": _NONE,
    "OtherScheduler": _NONE,  # A new pod that waits for one is in doubt through `stuck`.
    "PodsCopied": _NONE,  # And so is a copy that is left Pending.
    "PodsNotReplaced": _NONE,  # Their tasks fail, which is a warning.
}
# A run that release 0.1.0 stored keeps the verdict that it had.
_ALWAYS_IN_0_1_0 = ("MissingPods", "NotRead", "OtherScheduler", "PodsNotReplaced")


class Circumstances(NamedTuple):
    """What the gate needs to know of a run to weigh its notices."""

    bearing: set[int]  # The places of those that bear on a pod that is not forgiven.
    has_moved: bool
    bounds_skew: bool
    is_from_0_1_0: bool
    keeps_its_release: bool = False  # That it was stored with, whatever its cluster runs.


def weigh(code: str, place: int, run: Circumstances) -> str:
    """How the notice at this place could change the result. Empty if it could not."""
    when, how = _EFFECTS.get(code, _UNLISTED)
    if run.keeps_its_release and code == "OtherRelease":
        when, how = _UNLISTED
    if run.is_from_0_1_0 and code in _ALWAYS_IN_0_1_0:
        return how or _NOT_TRIED
    matters = {
        When.ALWAYS: True,
        When.ANYTHING_MOVED: run.has_moved,
        When.IT_BEARS: place in run.bearing,
        When.SKEW_IS_BOUNDED: run.bounds_skew and place in run.bearing,
        When.NEVER: False,
    }
    return how if matters[when] else ""
