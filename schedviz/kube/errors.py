"""Errors that point at the fault in a user's input."""

import re
from typing import NamedTuple

from schedviz.words import printable


class Origin(NamedTuple):
    """A place in the input: a file, and a line if that is known."""

    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class InputError(Exception):
    """Input that cannot be used. `file`, `line`, `object` and `field` are empty if unknown."""

    def __init__(
        self, cause: str, origin: Origin | None = None, object: str = "", field: str = ""
    ) -> None:
        self.cause = cause
        self.object = object
        self.field = field
        self.file, self.line = origin or ("", 0)
        text = ": ".join(filter(None, (str(origin or ""), object, field, cause)))
        super().__init__(printable(text))


class UnreadableText(InputError):
    """A file that cannot be parsed. That need not spoil the folder or archive that it is in."""


class FieldError(Exception):
    """A fault inside one object, raised by code that does not know where the object came from."""

    def __init__(self, field: str, cause: str) -> None:
        super().__init__(f"{field}: {cause}" if field else cause)
        self.field = field
        self.cause = cause

    def under(self, parent: str) -> "FieldError":
        return FieldError(".".join(filter(None, (parent, self.field))), self.cause)

    def at(self, origin: Origin | None, object: str) -> InputError:
        return InputError(self.cause, origin, object, self.field)


class QuotaExceeded(FieldError):
    """A ResourceQuota's refusal. `cause` is the API server's own message."""

    def __init__(self, cause: str, reason: str) -> None:
        super().__init__("", cause)
        self.reason = reason  # Such as "quota payments/team has no requests.cpu left".


class KubeletRejection(FieldError):
    """A controller's pod that names its node has failed there. `cause` is the pod's own message."""

    def __init__(self, cause: str, pod: str) -> None:
        super().__init__("spec.nodeName", cause)
        self.pod = pod  # Its key among the kubelets' `rejected`.


def quoted(value: object) -> str:
    text = str(value)
    return f'"{text if len(text) <= 60 else text[:57] + "..."}"'


def printable_key(key: str) -> str:
    """What does not look like a name may be a value that lost its place, and a secret."""
    return key if re.fullmatch(r"[\w./-]{1,100}", key) else "(unprintable)"
