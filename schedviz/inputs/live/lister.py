"""Lists one kind, a page at a time, pruning as it goes."""

from collections.abc import Callable
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any, NamedTuple, cast

import msgspec

from schedviz.inputs.bundle import Entry, InputNotice
from schedviz.inputs.diagnostics.notices import NoticeCollector
from schedviz.inputs.live.server import ApiServer
from schedviz.inputs.parsing.documents import Document, title_of
from schedviz.inputs.readers.event_reader import ROUTINE_REASONS, EventReader
from schedviz.inputs.readers.object_reader import ObjectReader
from schedviz.inputs.readers.salvage import read_observed
from schedviz.inputs.readers.warnings import ObjectWarnings
from schedviz.kube.apiserver.resources import ApiResource
from schedviz.kube.errors import FieldError, InputError, Origin
from schedviz.kube.events import Event
from schedviz.kube.kinds import ClusterObject
from schedviz.words import printable

PAGE_SIZE = 500
MOST_RESTARTS = 3

# One request with many terms, since the API server scans all Events for each.
_NOT_ROUTINE = ",".join(f"reason!={reason}" for reason in ROUTINE_REASONS)

Progress = Callable[[str, int], None]  # Takes a resource's name, and how many have been read.


class _PageMeta(msgspec.Struct, rename="camel"):
    next: str = msgspec.field(default="", name="continue")
    resource_version: str = ""


class _Page(msgspec.Struct):
    items: list[dict[str, Any]] | None
    metadata: _PageMeta = msgspec.field(default_factory=_PageMeta)


class _Served(msgspec.Struct):
    name: str


class _Discovery(msgspec.Struct):
    resources: list[_Served]


class Scope(NamedTuple):
    """Where a kind was found."""

    api_version: str = ""
    namespace: str = ""  # Empty for the whole cluster.


@dataclass
class Listing:
    """The objects of one kind, or the status with which the API server refused them."""

    status: int = HTTPStatus.OK.value
    scope: Scope = field(default_factory=Scope)
    resource_version: str = ""  # A watch can go on from here.
    entries: list[Entry] = field(default_factory=list)
    events: EventReader = field(default_factory=EventReader)
    faults: list[str] = field(default_factory=list)  # One for each object that reading refused.
    notices: list[InputNotice] = field(default_factory=list)

    def objects(self) -> list[ClusterObject]:
        entries = (*self.entries, *self.events.entries([]))
        return [cast(ClusterObject, entry.object) for entry in entries]


def query_for(resource: ApiResource) -> dict[str, str]:
    """What both a list and a watch ask the API server to leave out."""
    return {"fieldSelector": _NOT_ROUTINE} if resource.kind is Event else {}


class Lister:
    """Finds where a user may list a kind, and lists it. Its methods raise InputError."""

    def __init__(
        self, server: ApiServer, reader: ObjectReader, progress: Progress = lambda name, count: None
    ) -> None:
        self.server = server
        self.reader = reader
        self._progress = progress
        self._origin = Origin(printable(server.access.name))

    def list(self, resource: ApiResource) -> Listing:
        listing = self._at_any_version(resource, "")
        if listing.status != HTTPStatus.FORBIDDEN:
            return listing
        if resource.group and not self._is_served(resource):
            return Listing(HTTPStatus.NOT_FOUND)
        if resource.kind.namespaced:
            return self._at_any_version(resource, self.server.access.namespace)
        return listing

    def list_in(self, resource: ApiResource, scope: Scope) -> Listing:
        for _ in range(1 + MOST_RESTARTS):
            listing = self._all_pages(resource, scope)
            if listing.status != HTTPStatus.GONE:
                break
        return listing

    def _is_served(self, resource: ApiResource) -> bool:
        """A server forbids even what it does not have, but tells any user what it has."""
        for version in resource.api_versions:
            status, body = self.server.get(f"/apis/{version}", {})
            if status == HTTPStatus.NOT_FOUND:
                continue
            try:
                served = msgspec.json.decode(body, type=_Discovery).resources
            except (msgspec.DecodeError, UnicodeError):
                return True  # It does not say, so it may.
            if any(each.name == resource.plural for each in served):
                return True
        return False

    def _at_any_version(self, resource: ApiResource, namespace: str) -> Listing:
        for version in resource.api_versions:
            listing = self.list_in(resource, Scope(version, namespace))
            if listing.status != HTTPStatus.NOT_FOUND:
                break
        return listing

    def _all_pages(self, resource: ApiResource, scope: Scope) -> Listing:
        listing = Listing(scope=scope)
        query = {"limit": str(PAGE_SIZE)} | query_for(resource)
        warnings = ObjectWarnings(self.reader, NoticeCollector())
        kind = resource.kind
        version = scope.api_version
        head = {"apiVersion": version, "kind": kind.__name__}  # A list's items do not say.
        while True:
            self._progress(resource.plural, len(listing.entries) + listing.events.count)
            status, body = self.server.get(resource.path(*scope), query)
            if status != HTTPStatus.OK:
                return Listing(status)
            page = self._page(body, resource)
            for item in page.items or ():
                if kind is Event:
                    listing.events.read(item, self._origin)
                    continue
                document = Document(kind.__name__, version, item | head, self._origin)
                try:
                    found, faults = read_observed(document.content, kind, self.reader)
                except FieldError as error:
                    listing.faults.append(f"{title_of(document)}: {error}")
                else:
                    listing.entries.append(Entry(found, self._origin))
                    warnings.of_faults(document, faults)
                    warnings.of_object(document, kind, observed=True)
            if not page.metadata.next:
                listing.notices += warnings.notices()
                listing.resource_version = page.metadata.resource_version
                return listing
            query["continue"] = page.metadata.next

    def _page(self, body: bytes, resource: ApiResource) -> _Page:
        try:
            return msgspec.json.decode(body, type=_Page)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            cause = f"{self.server.address} did not answer with a list of {resource.plural}"
            raise InputError(cause) from None
