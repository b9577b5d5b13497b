"""What a plugin answers at an extension point."""

from enum import Enum
from typing import NamedTuple


class Code(Enum):
    """The kinds of status, as in kube-scheduler."""

    SUCCESS = "Success"
    ERROR = "Error"
    UNSCHEDULABLE = "Unschedulable"
    UNRESOLVABLE = "UnschedulableAndUnresolvable"  # Evicting pods would not help.
    WAIT = "Wait"
    SKIP = "Skip"
    PENDING = "Pending"


class Status(NamedTuple):
    """A plugin's answer at an extension point: a code, and why."""

    code: Code
    reason: str = ""  # For the FailedScheduling message.
    explanation: str = ""  # For people: the same in plain words, with names and numbers.

    @property
    def is_rejection(self) -> bool:
        return self.code in (Code.UNSCHEDULABLE, Code.UNRESOLVABLE, Code.PENDING)


SUCCESS = Status(Code.SUCCESS)
SKIP = Status(Code.SKIP)
WAIT = Status(Code.WAIT)


def unschedulable(reason: str, explanation: str = "") -> Status:
    return Status(Code.UNSCHEDULABLE, reason, explanation)


def unresolvable(reason: str, explanation: str = "") -> Status:
    return Status(Code.UNRESOLVABLE, reason, explanation)


def error(reason: str) -> Status:
    return Status(Code.ERROR, reason)
