"""The sentences of a `replaceNodes` step."""

from collections.abc import Iterator

from schedviz.kube.pods import Pod
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.outcomes.by_workload import by_workload
from schedviz.simulation.steps.replace_nodes.roll import Roll
from schedviz.words import counted, listed

_MOST_SENTENCES = 3  # Of each sort.


def about_roll(roll: Roll, peak: int) -> Iterator[str]:
    """How far it got, and what its tool did when a drain did not end."""
    preset = roll.preset
    left = set(roll.nodes_left)
    replaced = sum(node.name not in left for node in roll.old)
    evictions = sum(each.evicted for each in roll.batches)
    evicted = counted(evictions, "pod") if evictions else "no pod"
    if roll.is_blocked:
        share = f"{replaced:,}" if replaced else "none"
        yield (
            f"The roll stops at {listed(roll.held)}, after replacing {share} of "
            f"{counted(len(roll.old), 'node')} and evicting {evicted}."
        )
        if preset.failure:
            yield f"{preset.title} gives up after {preset.timeout}, with {preset.failure}."
    else:
        whose = f" as {preset.title} does," if preset.is_a_cloud else ""
        yield (
            f"Replaced {counted(replaced, 'node')}{whose} in "
            f"{counted(len(roll.batches), 'batch', 'batches')}, evicting {evicted}, "
            f"with at most {counted(peak, 'node')} at once."
        )
    if forced := [name for each in roll.batches for name in each.forced]:
        pods = [key for each in roll.overridden for key in each.pods]
        budgets = list(dict.fromkeys(key for each in roll.overridden for key in each.budgets))
        against = f", against {_budgets(budgets)}" if budgets else ""
        yield (
            f"{preset.title} waits {preset.timeout} for {'each of ' * bool(forced[1:])}"
            f"{listed(forced)}, and then deletes {listed(pods)} by force{against}."
        )


def about_waiting(for_nodes: list[Pod], briefly: list[Pod], state: ClusterState) -> Iterator[str]:
    for pods, until in ((for_nodes, "a new node comes"), (briefly, "an evicted pod has stopped")):
        if pods:
            are = "are" if pods[1:] else "is"
            yield f"On the way, {by_workload(pods, state)} {are} Pending until {until}."


def few(sentences: list[str], noun: str) -> list[str]:
    more = len(sentences) - _MOST_SENTENCES
    if more <= 1:
        return sentences
    return [*sentences[:_MOST_SENTENCES], f"There are {counted(more, noun)}."]


def _budgets(keys: list[str]) -> str:
    return f"PodDisruptionBudget{'s' * bool(keys[1:])} {listed(keys)}"
