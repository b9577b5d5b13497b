"""A run's `cost` in words, for the terminal, the pages and the gate."""

from typing import Any

from schedviz.analysis.report.summary import Summary
from schedviz.simulation.cost import NO_CHANGE, Cost

NO_POOL = "(no pool)"
MOST_POOLS = 12


def cost_to_tell(summary: Summary) -> dict[str, Any] | None:
    """With no prices, only if an autoscaler changed the nodes. All else says how many there are."""
    cost = summary.final_cost
    if not cost:
        return None
    has_prices = cost["pricedNodes"] or cost["before"]["pricedNodes"]
    has_consolidated = any(step.get("actions") for step in summary.steps)
    return (
        cost if has_prices or summary.new_nodes or has_consolidated or "proviso" in cost else None
    )


def cost_in_words(cost: dict[str, Any]) -> str:
    """Such as "$1,340 a month (+2 nodes, +$140 a month)." """
    total = Cost.from_record(cost)
    change = cost["change"]["text"]
    lead = f"{total.amount} a month" if total.has_prices else total.size
    old = cost["alreadyPending"]
    is_all_old = old and old["text"] == change
    if is_all_old:
        change += ", for pods that were already Pending"
    sentences = [f"{lead} ({change})." if has_changed(cost) else f"{lead}."]
    if old and not is_all_old:
        sentences.append(f"Of that, {old['text']} is for pods that were already Pending.")
    sentences.append(cost.get("proviso", ""))
    if total.has_prices:
        sentences.append(total.caveat)
    return " ".join(filter(None, sentences))


def pool_rows(cost: dict[str, Any]) -> list[list[str]]:
    """With a head. Empty unless there are several pools, and one of them has changed."""
    pools = cost["pools"]
    if not pools[1:] or not has_changed(cost):
        return []
    ranked = sorted(pools, key=lambda p: (p["change"]["text"] == NO_CHANGE, -p["pricedMonthly"]))
    rows = [
        [
            each["name"] or NO_POOL,
            f"{each['nodes']:,}",
            amount_in_a_cell(each),
            "" if each["change"]["text"] == NO_CHANGE else each["change"]["text"],
        ]
        for each in ranked[:MOST_POOLS]
    ]
    rest = [[f"and {len(ranked) - len(rows):,} more", "", "", ""]] * (len(ranked) > len(rows))
    return [["Pool", "Nodes", "A month", "Change"], *rows, *rest]


def amount_in_a_cell(cost: dict[str, Any]) -> str:
    return cost["amount"] or ("not known" if cost["nodes"] else "-")


def has_changed(cost: dict[str, Any]) -> bool:
    """An input with no nodes has no cost to set it against."""
    return bool(cost["before"]["nodes"]) and cost["change"]["text"] != NO_CHANGE
