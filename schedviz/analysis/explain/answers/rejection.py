"""Why no node takes a pod, or only one does."""

from schedviz.analysis.explain.answers.constraints import Obstacles, nearest_first
from schedviz.analysis.explain.answers.parts import Answer, Constraint, NearMiss, Why
from schedviz.analysis.explain.answers.request import request_figure, request_sentence
from schedviz.kube.pods import PodSpec
from schedviz.scheduler.arrays import count
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.scheduler.framework.obstacles import Nature, some_of
from schedviz.scheduler.plugins.node_resources.obstacles import Shortage
from schedviz.scheduler.registry import title_of
from schedviz.words import listed, sentence

_NEAR_MISSES = 3
_MOST_TOLD = 3  # Of more constraints than this, an answer sums up all but two.
_REFUSED_FOR = {
    "SchedulingGates": "Scheduling gate",
    "NodeAffinity": "Node labels",
    "DynamicResources": "Unusable device claim",
    **dict.fromkeys(("VolumeRestrictions", "VolumeBinding", "VolumeZone"), "Unusable claim"),
}


def refused_for(plugin: str) -> str:
    return _REFUSED_FOR.get(plugin) or f"Held by {title_of(plugin)}"


def why_no_node(attempt: Attempt, written: PodSpec | None) -> Answer:
    assert attempt.filtering
    if refusal := attempt.filtering.before.refusal:
        plugin, status = refusal
        reason = status.explanation or f"{plugin} refused the pod: {status.reason}"
        return Answer(
            Why(sentence(f"no node was tried, because {reason}")), cause=refused_for(plugin)
        )
    obstacles = Obstacles(attempt)
    names = attempt.cycle.snapshot.nodes.names
    answer, told = _from_constraints(attempt, obstacles, written)
    why = answer.why
    why.headline = f"No node fits: {_problems(why.constraints, told, 'each one')}."
    if len(names) == 1:
        why.headline = f"The only node, {names[0]}, {told[0].problem}."
    answer.cause = " + ".join(dict.fromkeys(each.cause for each in told))
    nearest = nearest_first(obstacles.distances(), _NEAR_MISSES)
    why.nearest = [NearMiss(names[node], obstacles.in_words(node)) for node in nearest]
    first = why.nearest[0]
    there = obstacles.on(nearest[0])
    has_more = len({id(o) if o.nature is Nature.CAPACITY else o.plugin for o in there}) > 1
    is_named = len(names) == 1 or any(first.node in text for text in answer.details)
    if first.text and (has_more or not is_named):
        lead = f"The nearest miss is {first.node}" if names[1:] else "In all"
        answer.details.append(f"{lead}: {first.text}.")
    return answer


def why_only(attempt: Attempt, node: int) -> Answer:
    name = attempt.cycle.snapshot.nodes.names[node]
    answer, told = _from_constraints(attempt, Obstacles(attempt), None)
    answer.why.headline = f"{name} is the only node, and it fits."
    if told:
        others = "each of the others" if attempt.trace.node_count > 2 else "the other node"
        answer.why.headline = (
            f"Only {name} fits: {_problems(answer.why.constraints, told, others)}."
        )
    return answer


def _from_constraints(
    attempt: Attempt, obstacles: Obstacles, written: PodSpec | None
) -> tuple[Answer, list[Constraint]]:
    """With the constraints that it tells of in full."""
    answer = Answer(Why(""))
    told = []
    names = attempt.cycle.snapshot.nodes.names
    fewest = list(obstacles.fewest())
    # Static obstacles only say which nodes were never meant for the pod. The others are the news.
    by_interest = sorted(fewest, key=lambda each: (each[0].nature, count(each[1].nodes)))
    telling = by_interest if len(fewest) <= _MOST_TOLD else by_interest[1 - _MOST_TOLD :]
    for obstacle, scope in fewest:
        description = obstacle.describe(scope)
        text = description.text
        figures = list(description.figures)
        if obstacle.nature is Nature.CAPACITY and count(obstacles.feasible):
            # How full the other nodes are is beside the point.
            text = ""
            figures = []
        elif isinstance(obstacle.subject, Shortage) and obstacle.subject.resource != "pods":
            asked = attempt.pod.spec, written, obstacle.subject.resource
            text = f"{text} {request_sentence(*asked)}".strip()
            figures += filter(None, [request_figure(*asked)])
        constraint = Constraint(
            obstacle.plugin,
            description.cause,
            description.problem,
            text,
            count(scope.nodes),
            some_of(names, scope.nodes),
            obstacle.fields(attempt.pod.key, names[scope.example]),
        )
        answer.why.constraints.append(constraint)
        if any(obstacle is each for each, _ in telling):
            told.append(constraint)
            answer.details.append(text)
            answer.why.figures += figures
    return answer, told


def _problems(constraints: list[Constraint], told: list[Constraint], subject: str) -> str:
    problems = listed(list(dict.fromkeys(each.problem for each in told)), joint="or")
    rest = [each for each in constraints if each not in told]
    if not rest:
        return f"{subject} {problems}"
    causes = ", ".join(dict.fromkeys(each.cause[:1].lower() + each.cause[1:] for each in rest))
    return (
        f"{sum(each.node_count for each in rest):,} nodes are off limits ({causes}), and each of the "
        f"other {sum(each.node_count for each in told):,} {problems}"
    )
