"""The base classes and metadata of all objects. Reading drops any field that no type declares."""

import uuid
from collections.abc import Callable
from datetime import datetime
from operator import attrgetter
from typing import Annotated, Any, ClassVar

import msgspec
from msgspec import Meta, Struct

from schedviz.kube.quantity import Quantity, parse_quantity

Labels = dict[str, str]
ResourceList = dict[str, Quantity]
Int32 = Annotated[int, Meta(ge=-(2**31), le=2**31 - 1)]
Count = Annotated[int, Meta(ge=0, le=2**31 - 1)]
Positive = Annotated[int, Meta(ge=1, le=2**31 - 1)]
Int64 = Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
Percentage = Annotated[int, Meta(ge=0, le=100)]
Time = Annotated[datetime, Meta(tz=True)]

DEFAULT_NAMESPACE = "default"


class Model(Struct, rename="camel", frozen=True, omit_defaults=True, gc=False):
    """The base of every Kubernetes type: frozen, and written in camelCase."""


class StrictModel(Model, frozen=True, forbid_unknown_fields=True):
    """A Model that refuses unknown fields, as kube-scheduler does in its configuration."""


class OwnerReference(Model, frozen=True, cache_hash=True):
    """A pointer to the object that owns this one."""

    api_version: str = ""
    kind: str = ""
    name: str = ""
    uid: str = ""
    controller: bool = False

    @property
    def is_custom(self) -> bool:
        """Of a custom resource, whose group must have a dot. Kubernetes' own owners have none."""
        return "." in self.api_version.rpartition("/")[0]


class ObjectMeta(Model, frozen=True):
    """An object's name, labels, annotations, owners and times."""

    name: str = ""
    generate_name: str = ""
    namespace: str = ""
    uid: str = ""
    labels: Labels = {}
    annotations: dict[str, str] = {}  # Only those that a plugin asks for survive reading.
    owner_references: tuple[OwnerReference, ...] = ()
    creation_timestamp: Time | None = None
    deletion_timestamp: Time | None = None
    finalizers: tuple[str, ...] = ()  # Kept only of a pod that is terminating.
    generation: Int64 = 0  # Above 1, a pod may have been resized.

    @property
    def controller(self) -> OwnerReference | None:
        for owner in self.owner_references:
            if owner.controller:
                return owner
        return None


class Object(Model, frozen=True, tag_field="kind", tag=True):
    """The base of every kind. A subclass's name is its `kind`."""

    groups: ClassVar[tuple[str, ...]] = ("",)
    namespaced: ClassVar[bool] = True

    metadata: ObjectMeta = ObjectMeta()

    @property
    def kind(self) -> str:
        return type(self).__name__

    @property
    def name(self) -> str:
        return self.metadata.name

    @property
    def namespace(self) -> str:
        return (self.metadata.namespace or DEFAULT_NAMESPACE) if self.namespaced else ""

    @property
    def key(self) -> str:
        name = self.metadata.name
        namespace = self.namespace
        return f"{namespace}/{name}" if namespace else name

    @property
    def title(self) -> str:
        return f"{self.kind} {self.key}".strip()

    @property
    def observed(self) -> bool:
        """Read from a cluster, so defaults and admission have already happened."""
        return self.metadata.creation_timestamp is not None

    def is_owned_by(self, owner: "Object") -> bool:
        """An authored object has no uid, so its name has to do."""
        found = self.metadata.controller
        if found is None or (found.kind, found.name) != (owner.kind, owner.name):
            return False
        return not owner.metadata.uid or found.uid == owner.metadata.uid


def decode_quantity(_: type, value: Any) -> Quantity:
    if type(value) not in (str, int, float):
        raise ValueError("expected a quantity, such as 500m or 2Gi")
    return parse_quantity(str(value))


encode_quantity: Callable[[Quantity], str] = attrgetter("text")


def uid_of(found: Object) -> str:
    """An authored object has none, so it gets one that is the same in every run."""
    return found.metadata.uid or str(uuid.uuid5(uuid.NAMESPACE_URL, found.title))


def as_plain(value: Model) -> dict[str, Any]:
    """As Kubernetes would write it in JSON, less what was pruned."""
    plain: dict[str, Any] = msgspec.to_builtins(value, enc_hook=encode_quantity)
    return plain


# Equal bytes mean equal content, which makes a hashable key of objects that hold dicts.
fingerprint = msgspec.msgpack.Encoder(enc_hook=encode_quantity).encode
