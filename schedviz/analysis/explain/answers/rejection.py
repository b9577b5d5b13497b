"""Why no node takes a pod, or only one does."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from schedviz.analysis.explain.answers.causes import Cause, Causes
from schedviz.analysis.explain.answers.constraints import nearest_first
from schedviz.analysis.explain.answers.headlines import (
    headed_by,
    is_short,
    of_nodes,
    of_the_others,
    said_of,
)
from schedviz.analysis.explain.answers.parts import Answer, Constraint, NearMiss, Why
from schedviz.analysis.explain.answers.request import request_figure, request_sentence
from schedviz.kube.daemons import is_daemon
from schedviz.kube.pods import PodSpec
from schedviz.kube.requests import is_scalar
from schedviz.scheduler.arrays import Mask, count, everywhere, is_anywhere
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.scheduler.framework.obstacles import Description, Nature, some_of
from schedviz.scheduler.framework.status import Status
from schedviz.scheduler.registry import title_of
from schedviz.words import sentence

_NEAR_MISSES = 3
_MOST_TOLD = 3  # Of more constraints than this, an answer tells only two in full.
_REFUSED_FOR = {
    "SchedulingGates": "Scheduling gate",
    "NodeAffinity": "Node labels",
    "DynamicResources": "Unusable device claim",
    **dict.fromkeys(("VolumeRestrictions", "VolumeBinding", "VolumeZone"), "Unusable claim"),
}


class _Lead(NamedTuple):
    """The one cause that a headline gives, with the nodes that it speaks of."""

    cause: Cause
    headline: Callable[[str], str]  # Given the problem. It has no full stop.


def refused_for(plugin: str) -> str:
    return _REFUSED_FOR.get(plugin) or f"Held by {title_of(plugin)}"


def why_no_node(attempt: Attempt, written: PodSpec | None, has_near_misses: bool = True) -> Answer:
    assert attempt.filtering
    is_told = False
    if refusal := attempt.filtering.before.refusal:
        answer = _why_refused(*refusal)
    else:
        causes = Causes(attempt)
        telling = _Telling(attempt, causes, written)
        is_told = bool(causes.own_node)
        lead = telling.lead_of_daemon() if causes.own_node else telling.lead()
        answer = telling.answer(lead)
        if has_near_misses:
            _add_near_misses(answer, attempt, causes, lead.cause)
    if is_told:
        answer.details.append("No other node can take it, and no new node would help.")
    elif is_daemon(attempt.pod.object):
        answer.details.append("It is a DaemonSet pod.")
    return answer


def why_only(attempt: Attempt, node: int) -> Answer:
    name = attempt.cycle.snapshot.nodes.names[node]
    visited = attempt.trace.visited
    if visited is not None and not visited.all():
        return Answer(Why(f"{name} fits, and the profile looked for no second node that does."))
    causes = Causes(attempt)
    answer = Answer(Why(f"{name} is the only node, and it fits."))
    if causes.all:
        telling = _Telling(attempt, causes, None)
        answer = telling.answer(telling.lead_of_others(name))
    if causes.own_node:
        answer.why.headline = f"This DaemonSet pod can run only on {name}, and fits there."
    answer.cause = ""
    return answer


def _why_refused(plugin: str, status: Status) -> Answer:
    refused = f"no node was tried, because {title_of(plugin)} refused the pod"
    headline = f"no node was tried, because {status.explanation}"
    if status.explanation and is_short(headline):
        return Answer(Why(sentence(headline)), cause=refused_for(plugin))
    return headed_by(refused, status.explanation or status.reason, refused_for(plugin))


class _Telling:
    """Puts the causes of one attempt into words."""

    def __init__(self, attempt: Attempt, causes: Causes, written: PodSpec | None) -> None:
        self._attempt = attempt
        self._causes = causes
        self._written = written
        self._names = attempt.cycle.snapshot.nodes.names
        self._descriptions: dict[int, Description] = {}

    def lead(self) -> _Lead:
        """What rules out the nodes that are left, after all that no waiting would cure."""
        causes = self._causes
        names = self._names
        if len(names) == 1:
            return _Lead(causes.all[0], lambda problem: f"The only node, {names[0]}, {problem}")
        lasting = [each for each in causes.all if each.lasts]
        if is_anywhere(causes.usable):
            cause = causes.all[len(lasting)]
            is_merely_full = cause.shortage and not is_scalar(cause.shortage.resource)
            if is_merely_full and (lacking := causes.lacking_one_device()):
                return self._lead_of_lack(lacking)
            return self._among(cause, causes.usable, self._left_by(lasting) or "that it may use")
        *before, cause = lasting
        left = cause.affected.nodes
        if count(left) == count(cause.affected.allowed):
            return self._among(cause, left, self._left_by(before) or "that it could otherwise use")
        return self._among(_on_all_its_nodes(cause), everywhere(len(names)), "")

    def lead_of_daemon(self) -> _Lead:
        name = self._causes.own_node
        start = f"This DaemonSet pod can run only on {name}, which"
        cause = self._causes.all[-1]
        if name not in self._attempt.cycle.snapshot.nodes.index:
            return _Lead(cause, lambda _: f"{start} is not in the cluster")
        return _Lead(cause, lambda problem: f"{start} {problem}")

    def lead_of_others(self, fitting: str) -> _Lead:
        cause = _on_all_its_nodes(max(self._causes.all, key=lambda c: count(c.affected.nodes)))
        number = count(cause.affected.nodes)
        others = len(self._names) - 1
        start = f"Only {fitting} fits:"
        if number == others:
            subject = "each of the others" if others > 1 else "the other node"
            return _Lead(cause, lambda problem: f"{start} {subject} {problem}")
        subject = f"{number:,} of the other {others:,}"
        return _Lead(cause, lambda problem: f"{start} {subject} {said_of(number, problem)}")

    def answer(self, lead: _Lead) -> Answer:
        causes = self._causes.all
        description = self._described(lead.cause)
        fits_elsewhere = is_anywhere(self._causes.obstacles.feasible)
        answer = _headed(lead, description.problem, "" if fits_elsewhere else description.clause)
        answer.why.constraints = [self._constraint(each) for each in causes]
        others = [each for each in causes if each.obstacle is not lead.cause.obstacle]
        told = others if len(causes) <= _MOST_TOLD else others[-1:]
        self._tell(answer, lead.cause, is_lead=True)
        if not self._causes.own_node:
            answer.details.append(self._of_the_others(lead.cause.affected.nodes))
        for each in told:
            self._tell(answer, each, is_lead=False)
        # A cause whose nodes the lead rules out anyway would only split pods in the same plight.
        adding = (e for e in told if is_anywhere(e.affected.nodes & ~lead.cause.obstacle.nodes))
        named = sorted((*adding, lead.cause), key=lambda each: each.obstacle.nature)
        answer.cause = " + ".join(dict.fromkeys(self._described(each).cause for each in named))
        rivals = [] if lead.cause.lasts else [each for each in others if not each.lasts]
        answer.leading = [self._described(each).cause for each in (lead.cause, *rivals)]
        return answer

    def _among(self, cause: Cause, nodes: Mask, which: str) -> _Lead:
        def headline(problem: str) -> str:
            said = of_nodes(self._names, cause.affected.nodes, count(nodes), which, problem)
            return f"No node fits: {said}"

        return _Lead(cause, headline)

    def _left_by(self, causes: list[Cause]) -> str:
        """Words for the nodes that these causes leave, if it is one cause and has such words."""
        return self._described(causes[0]).others if len(causes) == 1 else ""

    def _lead_of_lack(self, cause: Cause) -> _Lead:
        number = count(cause.affected.nodes)
        subject = self._names[cause.affected.example] if number == 1 else f"{number:,} nodes"
        start = f"No node fits: {subject} would take it, but"
        return _Lead(cause, lambda problem: f"{start} {said_of(number, problem)}")

    def _described(self, cause: Cause) -> Description:
        key = id(cause.affected)
        if key not in self._descriptions:
            self._descriptions[key] = cause.obstacle.describe(cause.affected)
        return self._descriptions[key]

    def _constraint(self, cause: Cause) -> Constraint:
        obstacle, affected = cause
        description = self._described(cause)
        return Constraint(
            obstacle.plugin,
            description.cause,
            description.problem,
            self._text(cause),
            count(affected.nodes),
            some_of(self._names, affected.nodes),
            obstacle.fields(self._attempt.pod.key, self._names[affected.example]),
        )

    def _text(self, cause: Cause, headline: str = "") -> str:
        shortage = cause.shortage
        if shortage and is_anywhere(self._causes.obstacles.feasible):
            return ""  # How large or full the other nodes are is beside the point.
        description = self._described(cause)
        is_begun = description.sequel and description.clause in headline
        text = description.sequel if is_begun else description.text
        if not shortage or shortage.resource == "pods":
            return text
        request = request_sentence(self._attempt.pod.spec, self._written, shortage.resource)
        return f"{text} {request}".strip()

    def _tell(self, answer: Answer, cause: Cause, is_lead: bool) -> None:
        shortage = cause.shortage
        description = self._described(cause)
        if shortage and is_anywhere(self._causes.obstacles.feasible):
            return
        if shortage and cause.lasts and not is_lead:
            # Their count says enough, unless they offer something in its place.
            answer.details.append(description.text * is_anywhere(shortage.with_siblings))
            return
        answer.details.append(self._text(cause, answer.why.headline * is_lead))
        answer.why.figures += description.figures
        if shortage and shortage.resource != "pods":
            figure = request_figure(self._attempt.pod.spec, self._written, shortage.resource)
            answer.why.figures += filter(None, [figure])

    def _of_the_others(self, spoken_of: Mask) -> str:
        groups: Counter[str] = Counter()
        for each in sorted(self._causes.all, key=lambda c: (c.lasts, -count(c.affected.nodes))):
            groups[self._described(each).problem] += count(each.affected.nodes & ~spoken_of)
        return of_the_others(+groups)


def _on_all_its_nodes(cause: Cause) -> Cause:
    nodes = cause.obstacle.nodes
    return cause if count(cause.affected.nodes) == count(nodes) else cause.on(nodes)


def _headed(lead: _Lead, problem: str, clause: str) -> Answer:
    """What would make the headline long is left to the details."""
    headline = lead.headline(problem)
    if clause and is_short(f"{headline}, {clause}"):
        return Answer(Why(f"{headline}, {clause}."))
    if is_short(headline):
        return Answer(Why(f"{headline}."))
    headline = lead.headline(f"fails {title_of(lead.cause.obstacle.plugin)}")
    return Answer(Why(f"{headline}."), [f"Such a node {problem}."])


def _add_near_misses(answer: Answer, attempt: Attempt, causes: Causes, lead: Cause) -> None:
    nodes = attempt.cycle.snapshot.nodes
    obstacles = causes.obstacles
    if causes.own_node:
        nearest = [nodes.index[name] for name in [causes.own_node] if name in nodes.index]
    else:
        distances = causes.distances()
        if lead.lasts and is_anywhere(causes.usable):
            distances[lead.affected.nodes] /= 10  # They lack just what the headline says.
        nearest = nearest_first(distances, _NEAR_MISSES)
    answer.why.nearest = [NearMiss(nodes.names[each], obstacles.in_words(each)) for each in nearest]
    if not nearest or not answer.why.nearest[0].text:
        return
    first = answer.why.nearest[0]
    there = obstacles.on(nearest[0])
    is_too_small = lead.lasts and lead.shortage and lead.affected.nodes[nearest[0]]
    if is_too_small:  # Then what else it has free does not matter.
        there = [each for each in there if causes.lasts_on(each, nearest[0])]
    has_more = len({id(o) if o.nature is Nature.CAPACITY else o.plugin for o in there}) > 1
    is_the_only = len(nodes) == 1 or bool(causes.own_node)
    is_named = any(first.node in each for each in (answer.why.headline, *answer.details))
    if has_more or not (is_the_only or is_too_small or is_named):
        start = "In all" if is_the_only else f"The nearest miss is {first.node}"
        answer.details.append(f"{start}: {first.text}.")
