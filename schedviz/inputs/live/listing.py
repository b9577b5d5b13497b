"""Lists every kind that bears on scheduling, a page at a time, pruning as it goes."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

import msgspec

from schedviz.inputs.bundle import Bundle, Entry, InputNotice
from schedviz.inputs.diagnostics.notices import NoticeCollector
from schedviz.inputs.live.config_maps import read_config_maps
from schedviz.inputs.live.server import ApiServer
from schedviz.inputs.parsing.documents import Document, title_of
from schedviz.inputs.readers.event_reader import ROUTINE_REASONS, EventReader
from schedviz.inputs.readers.object_reader import ObjectReader
from schedviz.inputs.readers.salvage import read_observed
from schedviz.inputs.readers.warnings import ObjectWarnings
from schedviz.kube.apiserver.resources import ApiResource, cluster_resources
from schedviz.kube.custom import Vocabulary
from schedviz.kube.devices import DeviceTaintRule
from schedviz.kube.errors import FieldError, InputError, Origin, quoted
from schedviz.kube.events import Event
from schedviz.kube.node_classes import NODE_CLASS_KINDS
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.words import counted, listed, printable

PAGE_SIZE = 500
MOST_RESTARTS = 3

_OK = 200
_FORBIDDEN = 403
_NOT_SERVED = 404
_EXPIRED = 410

# Add-ons that a run can do without, as it can without Events. An older ClusterRole lacks them.
_OPTIONAL_GROUPS = (
    "kueue.x-k8s.io",
    "argoproj.io",
    "keda.sh",
    "autoscaling.k8s.io",
    "karpenter.sh",
    *(kind.groups[0] for kind in NODE_CLASS_KINDS.values()),
)
# One request with many terms, since the API server scans all Events for each.
_NOT_ROUTINE = ",".join(f"reason!={reason}" for reason in ROUTINE_REASONS)

Progress = Callable[[str, int], None]  # Takes a resource's name, and how many have been read.


class _PageMeta(msgspec.Struct):
    next: str = msgspec.field(default="", name="continue")


class _Page(msgspec.Struct):
    items: list[dict[str, Any]] | None
    metadata: _PageMeta = msgspec.field(default_factory=_PageMeta)


class _Served(msgspec.Struct):
    name: str


class _Discovery(msgspec.Struct):
    resources: list[_Served]


@dataclass
class _Listing:
    status: int = _OK
    namespace: str = ""  # Empty for the whole cluster.
    entries: list[Entry] = field(default_factory=list)
    events: EventReader = field(default_factory=EventReader)
    faults: list[str] = field(default_factory=list)  # One for each object that reading refused.
    notices: list[InputNotice] = field(default_factory=list)


def read_cluster(
    server: ApiServer, vocabulary: Vocabulary, progress: Progress = lambda name, count: None
) -> Bundle:
    """What cannot be read is left out, with a notice. Raises InputError if too much would be."""
    captured_at = datetime.now(UTC).replace(microsecond=0)
    version = server.version()
    lister = _Lister(server, ObjectReader(vocabulary), progress)
    # Pods come before nodes, so that a node which joins meanwhile is there for its pods.
    listings = {each: lister.list(each) for each in (ApiResource(Pod), ApiResource(Node))}
    _require_a_cluster(server, listings)
    for resource in cluster_resources(vocabulary):
        if resource not in listings:
            listings[resource] = lister.list(resource)
    optional = {each: listing for each, listing in listings.items() if _is_optional(each)}
    needed = {each: listing for each, listing in listings.items() if each not in optional}
    gaps = [InputNotice("NotRead", printable(text)) for text in _gaps(needed)]
    gaps += [InputNotice("OptionalNotRead", printable(text)) for text in _gaps(optional)]
    entries = [entry for listing in listings.values() for entry in listing.entries]
    config_maps, unread = read_config_maps(server, ObjectReader(vocabulary), entries)
    entries += config_maps
    gaps += unread
    return Bundle(
        (*entries, *listings[ApiResource(Event)].events.entries(entries)),
        remarks=(*gaps, *(notice for listing in listings.values() for notice in listing.notices)),
        server_version=version,
        captured_at=captured_at,
    )


def _is_optional(resource: ApiResource) -> bool:
    return resource.kind is Event or _is_often_absent(resource)


def _is_often_absent(resource: ApiResource) -> bool:
    return resource.kind is DeviceTaintRule or resource.group in _OPTIONAL_GROUPS


class _Lister:
    def __init__(self, server: ApiServer, reader: ObjectReader, progress: Progress) -> None:
        self._server = server
        self._reader = reader
        self._progress = progress
        self._origin = Origin(printable(server.access.name))

    def list(self, resource: ApiResource) -> _Listing:
        listing = self._at_any_version(resource, "")
        if listing.status != _FORBIDDEN:
            return listing
        if resource.group and not self._is_served(resource):
            return _Listing(_NOT_SERVED)
        if resource.kind.namespaced:
            return self._at_any_version(resource, self._server.access.namespace)
        return listing

    def _is_served(self, resource: ApiResource) -> bool:
        """A server forbids even what it does not have, but tells any user what it has."""
        for version in resource.api_versions:
            status, body = self._server.get(f"/apis/{version}", {})
            if status == _NOT_SERVED:
                continue
            try:
                served = msgspec.json.decode(body, type=_Discovery).resources
            except (msgspec.DecodeError, UnicodeError):
                return True  # It does not say, so it may.
            if any(each.name == resource.plural for each in served):
                return True
        return False

    def _at_any_version(self, resource: ApiResource, namespace: str) -> _Listing:
        for version in resource.api_versions:
            for _ in range(1 + MOST_RESTARTS):
                listing = self._all_pages(resource, version, namespace)
                if listing.status != _EXPIRED:
                    break
            if listing.status != _NOT_SERVED:
                break
        return listing

    def _all_pages(self, resource: ApiResource, version: str, namespace: str) -> _Listing:
        listing = _Listing(namespace=namespace)
        query = {"limit": str(PAGE_SIZE)}
        warnings = ObjectWarnings(self._reader, NoticeCollector())
        kind = resource.kind
        if kind is Event:
            query["fieldSelector"] = _NOT_ROUTINE
        head = {"apiVersion": version, "kind": kind.__name__}  # A list's items do not say.
        while True:
            self._progress(resource.plural, len(listing.entries) + listing.events.count)
            status, body = self._server.get(resource.path(version, namespace), query)
            if status != _OK:
                return _Listing(status)
            page = self._page(body, resource)
            for item in page.items or ():
                if kind is Event:
                    listing.events.read(item, self._origin)
                    continue
                document = Document(kind.__name__, version, item | head, self._origin)
                try:
                    found, faults = read_observed(document.content, kind, self._reader)
                except FieldError as error:
                    listing.faults.append(f"{title_of(document)}: {error}")
                else:
                    listing.entries.append(Entry(found, self._origin))
                    warnings.of_faults(document, faults)
                    warnings.of_object(document, kind, observed=True)
            if not page.metadata.next:
                listing.notices += warnings.notices()
                return listing
            query["continue"] = page.metadata.next

    def _page(self, body: bytes, resource: ApiResource) -> _Page:
        try:
            return msgspec.json.decode(body, type=_Page)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            cause = f"{self._server.address} did not answer with a list of {resource.plural}"
            raise InputError(cause) from None


def _require_a_cluster(server: ApiServer, listings: dict[ApiResource, _Listing]) -> None:
    for resource, listing in listings.items():
        if listing.status not in (_OK, _FORBIDDEN):
            raise InputError(
                f"{server.address} failed to list {resource.plural} (HTTP {listing.status})"
            )
    if all(listing.status == _FORBIDDEN for listing in listings.values()):
        access = server.access
        user = quoted(access.user.as_user) if access.user.as_user else f"of {access.holder}"
        raise InputError(
            f"the user {user} may list neither nodes nor pods. "
            "Ask for the ClusterRole in schedviz's deploy/clusterrole.yaml"
        )


def _gaps(listings: dict[ApiResource, _Listing]) -> list[str]:
    """Kinds that are missing for the same reason share a sentence."""
    by_status = defaultdict(list)
    texts = []
    for resource, listing in listings.items():
        by_status[listing.status, listing.namespace].append(resource.plural)
    for (status, namespace), plurals in by_status.items():
        names = listed(plurals, len(plurals))
        if status == _FORBIDDEN:
            texts.append(f"The snapshot has no {names}: its user may not list them.")
        elif namespace:
            texts.append(
                f"The snapshot has the {names} of namespace {namespace} only: "
                "its user may not list them in the whole cluster."
            )
        elif status not in (_OK, _NOT_SERVED):
            texts.append(f"The snapshot has no {names}: the API server answered HTTP {status}.")
    for listing in listings.values():
        if listing.faults:
            lost = counted(len(listing.faults), "object")
            texts.append(
                f"The snapshot lacks {lost} that schedviz cannot read, such as {listing.faults[0]}."
            )
    return texts
