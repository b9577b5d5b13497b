"""The DefaultPreemption plugin. `victims` finds each node's victims, and `ranking` picks a node."""

from schedviz.kube.errors import FieldError
from schedviz.kube.meta import Count, Percentage, StrictModel
from schedviz.kube.pods import Pod
from schedviz.scheduler.arrays import Mask, but_not, count, indices, is_anywhere, only_at, runs_of
from schedviz.scheduler.framework import message
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.extender import ExtenderError
from schedviz.scheduler.framework.plugin import Diagnosis, PostFilterPlugin, PostFilterResult
from schedviz.scheduler.framework.status import SUCCESS, error, unschedulable
from schedviz.scheduler.framework.trace import FilterResult, Preemption, Rejection, Victims
from schedviz.scheduler.plugins.default_preemption.evictable import Evictable
from schedviz.scheduler.plugins.default_preemption.ranking import deciding_criterion, rank
from schedviz.scheduler.plugins.default_preemption.victims import find_victims
from schedviz.words import listed, printable

REASON_UNHELPFUL = "Preemption is not helpful for scheduling"
REASON_NO_VICTIMS = "No preemption victims found for incoming pod"
REASON_NEEDLESS = "expected at least one victim pod"
REASON_VETOED = "an extender removed the candidate"


class DefaultPreemptionArgs(StrictModel, frozen=True):
    """How many candidate nodes kube-scheduler collects before it stops looking."""

    min_candidate_nodes_percentage: Percentage = 10
    min_candidate_nodes_absolute: Count = 100


class DefaultPreemption(PostFilterPlugin):
    """Makes room for a pod by evicting pods of lower priority."""

    Args = DefaultPreemptionArgs
    idle_at = ("preEnqueue",)

    def __init__(self, args: DefaultPreemptionArgs) -> None:
        if not args.min_candidate_nodes_percentage and not args.min_candidate_nodes_absolute:
            cause = "this and minCandidateNodesPercentage cannot both be 0"
            raise FieldError("minCandidateNodesAbsolute", cause)
        self._args = args

    def post_filter(self, cycle: Cycle, diagnosis: Diagnosis) -> PostFilterResult:
        if refusal := _refusal(cycle, diagnosis):
            return refusal
        snapshot = cycle.snapshot
        size = len(cycle.snapshot.nodes)
        evictable = Evictable(cycle, diagnosis.resolvable)
        not_worth_trying = self._not_worth_trying(diagnosis, evictable.nodes)
        if not is_anywhere(evictable.nodes):
            return _no_candidate(cycle, tuple(not_worth_trying))
        emptied = evictable.all_gone()
        fit_if_emptied, still_failing = diagnosis.retry(emptied, evictable.nodes)
        unhelpful = (*not_worth_trying, *still_failing)

        victims = find_victims(cycle, diagnosis, evictable, emptied, fit_if_emptied)
        runs = runs_of(victims.nodes)
        if len(runs[0]) < count(fit_if_emptied):
            needless = but_not(fit_if_emptied, only_at(victims.nodes, size))
            unhelpful += (
                FilterResult(
                    self.name, (Rejection(needless, REASON_NEEDLESS, "an extender's refusal"),)
                ),
            )
        if not len(victims.rows):
            return _no_candidate(cycle, unhelpful)
        try:
            kept, vetoes = _ask_extenders(cycle, diagnosis, victims)
        except ExtenderError as problem:
            refusal_text = f"an extender failed during preemption: {printable(str(problem))}"
            return PostFilterResult(
                error(f"preemption: {printable(str(problem))}"), preemption=Preemption(refusal_text)
            )
        unhelpful += vetoes
        if kept is not victims:
            victims = kept
            runs = runs_of(victims.nodes)
        if not len(victims.rows):
            status = unschedulable("preemption: no candidate node for preemption")
            return PostFilterResult(status, preemption=Preemption(unhelpful=unhelpful))
        candidates = rank(victims, *runs, snapshot.pods)
        chosen = int(candidates.nodes[0])
        first, end = victims.nodes.searchsorted((chosen, chosen + 1))
        return PostFilterResult(
            SUCCESS,
            nominated=chosen,
            victims=tuple(snapshot.pods.infos.at(victims.rows[first:end].tolist())),
            preemption=Preemption(
                unhelpful=unhelpful,
                candidates=candidates,
                victims=victims,
                criterion=deciding_criterion(candidates, 1),
                sample_size=self._sample_size(count(diagnosis.resolvable)),
            ),
        )

    def _sample_size(self, nodes: int) -> int:
        share = nodes * self._args.min_candidate_nodes_percentage // 100
        return min(nodes, max(share, self._args.min_candidate_nodes_absolute))

    def _not_worth_trying(self, diagnosis: Diagnosis, has_victims: Mask) -> list[FilterResult]:
        """Nodes that are not worth a trial eviction, each once, under what is in the way."""
        results = []
        unexplained = ~diagnosis.resolvable
        for result in diagnosis.first_failures:
            for each in result.rejections:
                if not each.unresolvable:
                    continue
                nodes = each.nodes & unexplained
                if count(nodes):
                    blocked = Rejection(nodes, REASON_UNHELPFUL, each.cause, unresolvable=True)
                    results.append(FilterResult(result.plugin, (blocked,)))
                    unexplained = unexplained & ~nodes
        nodes = diagnosis.resolvable & ~has_victims
        if count(nodes):
            nobody = Rejection(nodes, REASON_NO_VICTIMS, "no pod of lower priority")
            results.append(FilterResult(self.name, (nobody,)))
        return results


def _no_candidate(cycle: Cycle, unhelpful: tuple[FilterResult, ...]) -> PostFilterResult:
    names = cycle.snapshot.nodes.names
    problems = []
    for result in unhelpful:
        for each in result.rejections:
            if each.is_error:
                problems.append(f'running "{result.plugin}" filter plugin: {each.reason}')
            elif each.reason == REASON_NEEDLESS:
                problems += [
                    f'{REASON_NEEDLESS} on node "{names[node]}"' for node in indices(each.nodes)
                ]
    preemption = Preemption(unhelpful=unhelpful)
    if problems:
        reason = f"[{', '.join(problems)}]" if problems[1:] else problems[0]
        return PostFilterResult(error(f"preemption: {reason}"), preemption=preemption)
    reason = message.unavailable(len(names), message.tally(unhelpful))
    return PostFilterResult(
        unschedulable(f"preemption: {reason}"), clears_nomination=True, preemption=preemption
    )


def _ask_extenders(
    cycle: Cycle, diagnosis: Diagnosis, victims: Victims
) -> tuple[Victims, tuple[FilterResult, ...]]:
    size = len(cycle.snapshot.nodes)
    vetoes = []
    for extender in diagnosis.extenders:
        if (
            len(victims.rows)
            and extender.config.preempt_verb
            and extender.is_interested_in(cycle.pod)
        ):
            try:
                kept = extender.preempt(cycle, victims)
            except ExtenderError:
                if extender.config.ignorable:
                    continue
                raise
            vetoed = only_at(victims.nodes, size) & ~only_at(kept.nodes, size)
            if count(vetoed):
                veto = Rejection(vetoed, REASON_VETOED, f"a veto by {extender.name}")
                vetoes.append(FilterResult(extender.name, (veto,)))
            victims = kept
    return victims, tuple(vetoes)


def _refusal(cycle: Cycle, diagnosis: Diagnosis) -> PostFilterResult | None:
    def refuse(reason: str, plainly: str) -> PostFilterResult:
        status = unschedulable(f"preemption: not eligible due to {reason}.")
        return PostFilterResult(status, preemption=Preemption(refusal=plainly))

    pod = cycle.pod
    snapshot = cycle.snapshot
    if pod.spec.preemption_policy == "Never":
        return refuse(
            "preemptionPolicy=Never", "its preemptionPolicy is Never, so it evicts nothing"
        )
    node = snapshot.nominations.get(pod.row)
    if node is None or not diagnosis.resolvable[node]:
        return None
    lower = (snapshot.node_of == node) & (snapshot.pods.priority < pod.priority)
    others = (snapshot.pods.infos[row] for row in indices(lower & snapshot.pods.terminating))
    if leaving := [other.key for other in others if _was_preempted(other.object)]:
        return refuse(
            "a terminating pod on the nominated node",
            f"it has already preempted on {snapshot.nodes.names[node]}, "
            f"and waits for {listed(leaving)} to terminate",
        )
    return None


def _was_preempted(pod: Pod) -> bool:
    found = pod.status.condition("DisruptionTarget")
    return found is not None and (found.status, found.reason) == ("True", "PreemptionByScheduler")
