"""DynamicResources' evidence for one node: each request, and each device."""

from schedviz.kube.devices import ExactDeviceRequest, ResourceClaim
from schedviz.kube.selectors import describe, from_expressions
from schedviz.scheduler.framework.evidence import Evidence, Row, Table, evidence, row, table
from schedviz.scheduler.plugins.dynamic_resources.allocator import Allocator, as_judged
from schedviz.scheduler.plugins.dynamic_resources.inventory import PublishedDevice
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.words import counted, listed


def explain(
    nodes: NodeTable, allocated: list[ResourceClaim], allocator: Allocator, node: int
) -> Evidence:
    result = allocator.result_on(node)
    problems = []
    rows = [_allocated_row(nodes, claim, node) for claim in allocated]
    tables: list[Table] = []
    if result.grants is not None:
        for claim, allocation in zip(allocator.claims, allocator.allocations_on(node), strict=True):
            gets = [f"{each.device} for {each.request}" for each in allocation.devices.results]
            rows.append(row(claim.name, f"would get {listed(gets, 8) or 'no device'}", ok=True))
    else:
        claim, request = allocator.requests[result.stuck_at]
        asks = as_judged(request)
        shortages = "; ".join(_shortage(allocator, claim, name, ask, node) for name, ask in asks)
        if any(ask.allocation_mode == "All" for _, ask in asks[1:]):
            shortages += f" (v1.34 mixes up a fallback that asks for all devices with {asks[0][0]})"
        problem = result.error or (
            "the search for devices gave up" if result.timed_out else shortages
        )
        problems.append(f"claim {claim.name} cannot be met: {problem}")
        tables = [_device_table(allocator, name, ask, node) for name, ask in asks]
    problems += [f"claim {' '.join(each.cells)}" for each in rows if not each.ok]
    return evidence(
        "; ".join(problems) or "the node has the devices that the pod claims",
        table("The pod's claims", "Claim|On this node it", rows),
        *tables,
    )


def _allocated_row(nodes: NodeTable, claim: ResourceClaim, node: int) -> Row:
    allocation = claim.status.allocation
    assert allocation
    has = f"already has {listed([each.device for each in allocation.devices.results]) or 'an allocation'}"
    if allocation.node_selector is None or nodes.selected(allocation.node_selector)[node]:
        return row(claim.name, has, ok=True)
    terms = allocation.node_selector.node_selector_terms
    where = " or ".join(
        describe(from_expressions((*t.match_expressions, *t.match_fields))) for t in terms
    )
    return row(claim.name, f"{has}, usable only from a node with {where}", ok=False)


def _shortage(
    allocator: Allocator, claim: ResourceClaim, name: str, ask: ExactDeviceRequest, node: int
) -> str:
    offered = allocator.device_set_on(node).devices
    matching = [device for device in offered if not allocator.first_refusal(ask, device)]
    free = [device for device in matching if ask.admin_access or device.id not in allocator.holders]
    wants_all = ask.allocation_mode == "All"
    amount = "every matching device" if wants_all else counted(ask.count, "device")
    needs = f"request {name} needs {amount} of class {ask.device_class_name}"
    if not matching:
        return f"{needs}, and " + (
            f"none of the node's {len(offered)} matches" if offered else "the node has no devices"
        )
    if len(free) < (len(matching) if wants_all else ask.count):
        return f"{needs}, and the node has {len(free)} free of {len(matching)} that match"
    agreed = [rule.match_attribute for rule in claim.spec.devices.constraints if rule.covers(name)]
    if agreed:
        return f"{needs}, and the {len(free)} free cannot be matched on {listed(agreed)}"
    return f"{needs}, and the pod's other requests leave too few of the {len(free)} free"


def _device_table(allocator: Allocator, name: str, ask: ExactDeviceRequest, node: int) -> Table:
    def device_row(device: PublishedDevice) -> Row:
        facts = [f"{key}={value}" for key, value in device.facts.attributes.items()]
        facts += [f"{key}={each.value}" for key, each in device.facts.capacity.items()]
        state = "free"
        if refusal := allocator.first_refusal(ask, device):
            state = f"fails {refusal[0]}"
        elif holders := allocator.holders.get(device.id):
            state = f"allocated to {listed(list(holders))}"
        return row(device.id.name, listed(facts, 4), state, ok=state == "free")

    offered = allocator.device_set_on(node).devices
    return table(
        f"The node's devices, for request {name}",
        "Device|Has|State",
        map(device_row, offered),
        len(offered),
    )
