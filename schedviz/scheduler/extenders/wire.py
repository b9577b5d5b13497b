"""The JSON messages that kube-scheduler exchanges with an extender."""

import json
from typing import Any, TypeVar

import msgspec

from schedviz.kube.meta import Int32, Object, as_plain, uid_of
from schedviz.scheduler.framework.extender import ExtenderError

T = TypeVar("T")


class _Reply(msgspec.Struct, rename=lambda name: name.replace("_", "")):
    """Go matches field names in any case, so replies are read with their names in lower case."""


class _Name(_Reply):
    name: str = ""


class _Node(_Reply):
    metadata: _Name = msgspec.field(default_factory=_Name)


class _NodeList(_Reply):
    items: list[_Node] | None = None


class FilterReply(_Reply):
    """The reply to the filter verb: the nodes that pass, and why others fail."""

    nodes: _NodeList | None = None
    node_names: list[str] | None = None
    failed_nodes: dict[str, str] | None = None
    failed_and_unresolvable_nodes: dict[str, str] | None = None
    error: str | None = None


class HostPriority(_Reply):
    """One node's score in the reply to the prioritize verb."""

    host: str = ""
    score: Int32 = 0


class _MetaPod(_Reply):
    uid: str = ""


class MetaVictims(_Reply):
    """The pods that an extender wants evicted from one node."""

    pods: list[_MetaPod] | None = None
    num_pdb_violations: int = 0


class PreemptReply(_Reply):
    """The reply to the preempt verb: the candidates that are kept, with their victims."""

    node_name_to_meta_victims: dict[str, MetaVictims | None] | None = None


def read_reply(content: bytes, kind: type[T]) -> T:
    try:
        # Node names are lower case already, so maps keyed by them come to no harm.
        plain = json.loads(
            content, object_pairs_hook=lambda pairs: {k.lower(): v for k, v in pairs}
        )
        return msgspec.convert(plain, kind)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise ExtenderError(f"its reply is not what kube-scheduler expects: {error}") from None


def on_the_wire(found: Object) -> dict[str, Any]:
    plain = as_plain(found)
    namespace = {"namespace": found.namespace} if found.namespace else {}
    return plain | {
        "apiVersion": "v1",
        "metadata": plain["metadata"] | namespace | {"uid": uid_of(found)},
    }
