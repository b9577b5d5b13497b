"""What Kueue would make of a request, going by its queue's flavors and quotas.

The order of the queue, borrowing and preemption are not played.
"""

from typing import NamedTuple

from msgspec.structs import replace

from schedviz.kube import kueue
from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.apiserver.defaults import with_requests_from_limits
from schedviz.kube.errors import FieldError
from schedviz.kube.pods import PodSpec
from schedviz.kube.quantity import Quantity, amount_of, format_alike
from schedviz.kube.requests import Amounts, requests_of
from schedviz.kube.selectors import from_expressions, from_labels, matches, selects
from schedviz.kube.taints import BLOCKING_EFFECTS, toleration_for
from schedviz.scheduler.state.catalog import Catalog
from schedviz.words import listed


class QuotaUse(NamedTuple):
    """A request for one resource, against a ClusterQueue's quota in one flavor."""

    flavor: str
    resource: str
    requested: int
    reserved: int
    nominal: int
    most: int | None  # With all that it may borrow. None if only its cohort bounds that.

    @property
    def is_free(self) -> bool:
        return self.reserved + self.requested <= self.nominal

    @property
    def is_possible(self) -> bool:
        return self.most is None or self.requested <= self.most


class Assignment(NamedTuple):
    """The flavors that a request would get, or what stands in its way. Clauses are in lower case."""

    cluster_queue: str = ""
    flavors: tuple[kueue.ResourceFlavor, ...] = ()
    uses: tuple[QuotaUse, ...] = ()
    refusal: str = ""  # Why no waiting would get it admitted.
    delay: str = ""  # Why it would not be admitted at once.
    gap: str = ""  # What the input lacks to tell either.

    @property
    def doubt(self) -> str:
        """Why it cannot be told whether it will ever be admitted, or to which nodes."""
        chosen = {flavor.name for flavor in self.flavors}
        beyond = [u for u in self.uses if u.flavor in chosen and u.requested > u.nominal]
        return (
            f"it would have to borrow {beyond[0].resource} from its cohort" if beyond else self.gap
        )

    def applied_to(self, spec: PodSpec) -> PodSpec:
        """With what Kueue adds to the pods that it admits."""
        for flavor in self.flavors:
            spec = replace(
                spec,
                node_selector=spec.node_selector | flavor.spec.node_labels,
                tolerations=tuple(dict.fromkeys((*spec.tolerations, *flavor.spec.tolerations))),
            )
        return spec


class NotAdmitted(FieldError):
    """Kueue's refusal of a Job, which no waiting would end."""

    def __init__(self, queue: str, assignment: Assignment) -> None:
        super().__init__("", f"Kueue would never admit it to queue {queue}: {assignment.refusal}")
        self.assignment = assignment


def total_request(spec: PodSpec, count: int) -> Amounts:
    one = requests_of(with_requests_from_limits(spec)) | {"pods": 1}
    return {resource: amount * count for resource, amount in one.items() if amount}


def assign(
    catalog: Catalog, namespace: str, queue: str, request: Amounts, spec: PodSpec | None
) -> Assignment:
    """For a request to a LocalQueue. Without its pods' `spec`, every flavor is taken to suit."""
    local = catalog.get(kueue.LocalQueue, queue, namespace)
    if local is None:
        if not catalog.of_kind("LocalQueue"):
            return Assignment(gap="the input has no LocalQueue")
        names = [each.name for each in catalog.within(kueue.LocalQueue, namespace)]
        missing = f"namespace {namespace} has no LocalQueue named {queue}"
        return Assignment(refusal=missing + did_you_mean(queue, names))

    name = local.spec.cluster_queue
    cluster_queue = catalog.get(kueue.ClusterQueue, name)
    if cluster_queue is None:
        if not catalog.of_kind("ClusterQueue"):
            return Assignment(name, gap="the input has no ClusterQueue")
        return Assignment(name, refusal=f"there is no ClusterQueue named {name}")

    assignment = _within(cluster_queue, request, spec, catalog)
    closed = _why_closed(local, cluster_queue, catalog)
    return assignment._replace(refusal=closed or assignment.refusal)


def _why_closed(local: kueue.LocalQueue, queue: kueue.ClusterQueue, catalog: Catalog) -> str:
    for each in (local, queue):
        if each.spec.stop_policy not in ("", "None"):
            return f"{each.title} is stopped, with stopPolicy {each.spec.stop_policy}"
    selector = queue.spec.namespace_selector
    labels = catalog.namespace_labels(local.namespace)
    are_labels_known = local.namespace in catalog.of_kind("Namespace")
    if selector is None or (are_labels_known and not selects(selector, labels)):
        return f"the namespaceSelector of {queue.title} leaves out {local.namespace}"
    return ""


def _within(
    queue: kueue.ClusterQueue, request: Amounts, spec: PodSpec | None, catalog: Catalog
) -> Assignment:
    groups = queue.spec.resource_groups
    parts = [
        _in_group(queue, group, request, spec, catalog)
        for group in groups
        if not request.keys().isdisjoint(group.covered_resources)
    ]
    covered = {resource for group in groups for resource in group.covered_resources}
    if uncovered := sorted(request.keys() - covered - {"pods"}):
        # Kueue's configuration, which no dump has, can tell it to overlook a resource.
        parts.append(Assignment(gap=f"{queue.title} has no quota for {listed(uncovered)}"))
    return Assignment(
        queue.name,
        tuple(flavor for each in parts for flavor in each.flavors),
        tuple(use for each in parts for use in each.uses),
        refusal=next((each.refusal for each in parts if each.refusal), ""),
        delay=next((each.delay for each in parts if each.delay), ""),
        gap=next((each.gap for each in parts if each.gap), ""),
    )


def _in_group(
    queue: kueue.ClusterQueue,
    group: kueue.ResourceGroup,
    request: Amounts,
    spec: PodSpec | None,
    catalog: Catalog,
) -> Assignment:
    """The first flavor with quota free, or else the first that could ever have it."""
    options = [_in_flavor(queue, each, request, spec, catalog) for each in group.flavors]
    uses = tuple(use for each in options for use in each.uses)
    possible = [each for each in options if not each.refusal]
    if not possible:
        refusals = [each.refusal for each in options]
        return Assignment(uses=uses, refusal="; ".join(refusals[:3]) or "its queue has no flavor")
    return min(possible, key=lambda each: bool(each.delay))._replace(uses=uses)


def _in_flavor(
    queue: kueue.ClusterQueue,
    quotas: kueue.FlavorQuotas,
    request: Amounts,
    spec: PodSpec | None,
    catalog: Catalog,
) -> Assignment:
    name = quotas.name
    flavor = catalog.get(kueue.ResourceFlavor, name)
    uses = tuple(
        _use(queue, name, each, request[each.name])
        for each in quotas.resources
        if each.name in request
    )
    if flavor is None and catalog.of_kind("ResourceFlavor"):
        return Assignment(uses=uses, refusal=f"there is no ResourceFlavor named {name}")
    too_large = next((each for each in uses if not each.is_possible), None)
    too_busy = next((each for each in uses if not each.is_free), None)
    mismatch = _mismatch(flavor, spec) if flavor and spec else ""
    return Assignment(
        flavors=(flavor,) if flavor else (),
        uses=uses,
        refusal=_never_enough(too_large) if too_large else mismatch,
        delay=_not_enough_now(too_busy) if too_busy else "",
        gap="" if flavor else "the input has no ResourceFlavor",
    )


def _use(
    queue: kueue.ClusterQueue, flavor: str, quota: kueue.FlavorQuota, requested: int
) -> QuotaUse:
    def amount(quantity: Quantity) -> int:
        return amount_of(quota.name, quantity.milli)

    usages = (each for each in queue.status.flavors_reservation if each.name == flavor)
    totals = (each.total for usage in usages for each in usage.resources if each.name == quota.name)
    nominal = amount(quota.nominal_quota)
    most: int | None = nominal
    if queue.spec.cohort or queue.spec.cohort_name:
        limit = quota.borrowing_limit
        most = None if limit is None else nominal + amount(limit)
    reserved = sum(amount(total) for total in totals if total is not None)
    return QuotaUse(flavor, quota.name, requested, reserved, nominal, most)


def _mismatch(flavor: kueue.ResourceFlavor, spec: PodSpec) -> str:
    """Only rules on the flavor's own label keys count."""
    tolerations = (*spec.tolerations, *flavor.spec.tolerations)
    for taint in flavor.spec.node_taints:
        if taint.effect in BLOCKING_EFFECTS and not toleration_for(taint, tolerations):
            return f"its pods do not tolerate the taint {taint} of flavor {flavor.name}"
    labels = flavor.spec.node_labels
    required = spec.affinity.node_affinity.required
    terms = required.node_selector_terms if required else ()
    for expressions in [each.match_expressions for each in terms] or [()]:
        rules = (*from_labels(spec.node_selector), *from_expressions(expressions))
        if matches(tuple(each for each in rules if each.key in labels), labels):
            return ""
    return f"its pods' node selector or affinity rules out flavor {flavor.name}"


def _never_enough(use: QuotaUse) -> str:
    requested, most = format_alike(use.resource, use.requested, use.most or 0)
    return f"it asks for {requested} {use.resource}, and flavor {use.flavor} allows at most {most}"


def _not_enough_now(use: QuotaUse) -> str:
    free = max(0, use.nominal - use.reserved)
    requested, left, nominal = format_alike(use.resource, use.requested, free, use.nominal)
    return (
        f"it asks for {requested} {use.resource}, and flavor {use.flavor} has {left} "
        f"of its {nominal} free"
    )
