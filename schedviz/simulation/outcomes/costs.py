"""What a run's nodes cost at its end, against those of its input. `docs/cost.md` has the fields."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from schedviz.inputs.scenario import CostBound
from schedviz.kube.objects import Node
from schedviz.kube.pools import pool_of
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.cost import Cost, CostChange, Machine, money, signed_money
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.node_pool_changes import changed_pools


def cost_record(state: ClusterState) -> dict[str, Any]:
    """The report's `cost`."""
    catalog = state.snapshot.catalog
    first = _first_nodes(state.initial)
    last = state.snapshot.nodes.objects
    whole = CostChange(
        Cost.of_machines(state.initial.derive(_first_machines), catalog), Cost.of(state.snapshot)
    )
    pools = []
    if whole.has_prices:
        before = _by_pool(first)
        after = _by_pool(last)
        for name in sorted(before | after):
            own = CostChange.of_nodes(before[name], after[name], catalog)
            pools.append({"name": name} | _with_change(own))
    forgiven = CostChange.of_nodes((), _for_pods_already_pending(state), catalog)
    return _with_change(whole) | {
        "before": whole.before.as_record(),
        "alreadyPending": forgiven.as_record() if forgiven else None,
        "pools": pools,
    }


def change_since(
    earlier: NodeTable, snapshot: Snapshot, later: NodeTable | None = None
) -> CostChange:
    """Up to now, or to `later`. Only the nodes that differ are priced, as every trial of a sweep asks."""
    now = snapshot.nodes if later is None else later
    if now.lasting is earlier.lasting:
        return CostChange.of_nodes((), (), snapshot.catalog)
    gone = [node for node in earlier.objects if _differs(node, now)]
    come = [node for node in now.objects if _differs(node, earlier)]
    return CostChange.of_nodes(gone, come, snapshot.catalog)


def judge_cost(bound: CostBound, state: ClusterState) -> dict[str, Any]:
    """An expectation's entry. One that missing prices leave open is not met, and is `uncertain`."""
    catalog = state.snapshot.catalog
    total = Cost.of(state.snapshot)
    findings = []
    if bound.at_most is not None:
        is_over = total.priced_monthly > bound.at_most
        met = None if total.unpriced and not is_over else not is_over
        most = money(bound.at_most, total.currency)
        findings.append((met, f"{total.amount or 'not known'}, expected at most {most}"))
    lacking = total
    if bound.increase_at_most is not None:
        baseline = [*_first_nodes(state.initial), *_for_pods_already_pending(state)]
        change = CostChange(Cost.of_nodes(baseline, catalog), total)
        most = signed_money(bound.increase_at_most, total.currency)
        if change.monthly is None:
            findings.append((None, f"a change that is not known, expected at most {most}"))
            lacking = total if total.unpriced else change.before
        else:
            amount = signed_money(change.monthly, total.currency)
            met = change.monthly <= bound.increase_at_most
            findings.append((met, f"a change of {amount}, expected at most {most}"))
    verdicts = [met for met, _ in findings]
    text = f"Monthly cost: {'; '.join(text for _, text in findings)}."
    if False in verdicts or None not in verdicts:
        return {"met": all(verdicts), "text": text}
    why = f"No price is known for {lacking.lacking}."
    return {"met": False, "text": f"{text} {why}", "uncertain": why}


def _with_change(change: CostChange) -> dict[str, Any]:
    return change.after.as_record() | {"change": change.as_record()}


def _first_nodes(initial: InitialState) -> list[Node]:
    """Beside a dump, a node that someone wrote is part of the change."""
    nodes = initial.nodes.objects
    return [node for node in nodes if node.observed] or nodes


def _first_machines(initial: InitialState) -> Counter[Machine]:
    return Counter(map(Machine.of, _first_nodes(initial)))


def _for_pods_already_pending(state: ClusterState) -> list[Node]:
    """The nodes that would have been launched with no change at all."""
    at_start = [batch for batch in state.provisioning.batches if not batch.step and batch.launched]
    if not at_start or changed_pools(state):
        return []
    waiting = {pod.key for pod in state.initial.admitted if pod.observed and not pod.spec.node_name}
    launches = (launch for batch in at_start for launch in batch.launched)
    names = (each.node for each in launches if each.pods and waiting.issuperset(each.pods))
    return list(filter(None, map(state.snapshot.nodes.get, names)))


def _by_pool(nodes: Iterable[Node]) -> defaultdict[str, list[Node]]:
    pools = defaultdict(list)
    for node in nodes:
        pools[pool_of(node)].append(node)
    return pools


def _differs(node: Node, table: NodeTable) -> bool:
    other = table.get(node.name)
    return other is None or (other is not node and other.metadata != node.metadata)
