"""Lists every kind that bears on scheduling, and says what could not be listed."""

from collections import defaultdict
from datetime import UTC, datetime
from http import HTTPStatus
from typing import NamedTuple

from schedviz.inputs.bundle import Bundle, InputNotice
from schedviz.inputs.live.config_maps import read_config_maps
from schedviz.inputs.live.lister import Lister, Listing, Progress
from schedviz.inputs.live.server import ApiServer
from schedviz.inputs.readers.object_reader import ObjectReader
from schedviz.kube.apiserver.resources import ApiResource, cluster_resources
from schedviz.kube.custom import Vocabulary
from schedviz.kube.devices import DeviceTaintRule
from schedviz.kube.errors import InputError, quoted
from schedviz.kube.events import Event
from schedviz.kube.node_classes import NODE_CLASS_KINDS
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.words import counted, listed, printable

# Add-ons that a run can do without, as it can without Events. An older ClusterRole lacks them.
_OPTIONAL_GROUPS = (
    "kueue.x-k8s.io",
    "argoproj.io",
    "keda.sh",
    "autoscaling.k8s.io",
    "karpenter.sh",
    *(kind.groups[0] for kind in NODE_CLASS_KINDS.values()),
)


class ListedCluster(NamedTuple):
    """A cluster's objects, and the listing of each kind, which says where a watch can go on."""

    bundle: Bundle
    listings: dict[ApiResource, Listing]


def read_cluster(
    server: ApiServer, vocabulary: Vocabulary, progress: Progress = lambda name, count: None
) -> Bundle:
    """What cannot be read is left out, with a notice. Raises InputError if too much would be."""
    return list_cluster(server, vocabulary, progress).bundle


def list_cluster(
    server: ApiServer, vocabulary: Vocabulary, progress: Progress = lambda name, count: None
) -> ListedCluster:
    captured_at = datetime.now(UTC).replace(microsecond=0)
    version = server.version()
    lister = Lister(server, ObjectReader(vocabulary), progress)
    # Pods come before nodes, so that a node which joins meanwhile is there for its pods.
    listings = {each: lister.list(each) for each in (ApiResource(Pod), ApiResource(Node))}
    _require_a_cluster(server, listings)
    for resource in cluster_resources(vocabulary):
        if resource not in listings:
            listings[resource] = lister.list(resource)
    optional = {each: listing for each, listing in listings.items() if _is_optional(each)}
    needed = {each: listing for each, listing in listings.items() if each not in optional}
    lacking = [InputNotice("NotRead", printable(text)) for text in _what_is_lacking(needed)]
    lacking += [
        InputNotice("OptionalNotRead", printable(text)) for text in _what_is_lacking(optional)
    ]
    entries = [entry for listing in listings.values() for entry in listing.entries]
    config_maps, unread = read_config_maps(server, ObjectReader(vocabulary), entries)
    entries += config_maps
    lacking += unread
    bundle = Bundle(
        (*entries, *listings[ApiResource(Event)].events.entries(entries)),
        remarks=(
            *lacking,
            *(notice for listing in listings.values() for notice in listing.notices),
        ),
        server_version=version,
        captured_at=captured_at,
    )
    return ListedCluster(bundle, listings)


def _is_optional(resource: ApiResource) -> bool:
    return resource.kind is Event or _is_often_absent(resource)


def _is_often_absent(resource: ApiResource) -> bool:
    return resource.kind is DeviceTaintRule or resource.group in _OPTIONAL_GROUPS


def _require_a_cluster(server: ApiServer, listings: dict[ApiResource, Listing]) -> None:
    for resource, listing in listings.items():
        if listing.status not in (HTTPStatus.OK, HTTPStatus.FORBIDDEN):
            raise InputError(
                f"{server.address} failed to list {resource.plural} (HTTP {listing.status})"
            )
    if all(listing.status == HTTPStatus.FORBIDDEN for listing in listings.values()):
        access = server.access
        user = quoted(access.user.as_user) if access.user.as_user else f"of {access.holder}"
        raise InputError(
            f"the user {user} may list neither nodes nor pods. "
            "Ask for the ClusterRole in schedviz's deploy/clusterrole.yaml"
        )


def _what_is_lacking(listings: dict[ApiResource, Listing]) -> list[str]:
    """Kinds that are missing for the same reason share a sentence."""
    by_status = defaultdict(list)
    texts = []
    for resource, listing in listings.items():
        by_status[listing.status, listing.scope.namespace].append(resource.plural)
    for (status, namespace), plurals in by_status.items():
        names = listed(plurals, len(plurals))
        if status == HTTPStatus.FORBIDDEN:
            texts.append(f"The snapshot has no {names}: its user may not list them.")
        elif namespace:
            texts.append(
                f"The snapshot has the {names} of namespace {namespace} only: "
                "its user may not list them in the whole cluster."
            )
        elif status not in (HTTPStatus.OK, HTTPStatus.NOT_FOUND):
            texts.append(f"The snapshot has no {names}: the API server answered HTTP {status}.")
    for listing in listings.values():
        if listing.faults:
            lost = counted(len(listing.faults), "object")
            texts.append(
                f"The snapshot lacks {lost} that schedviz cannot read, such as {listing.faults[0]}."
            )
    return texts
