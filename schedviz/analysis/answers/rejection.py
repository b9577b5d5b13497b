"""Why no node takes a pod, or only one does."""

from schedviz.analysis.answers.constraints import Obstacles, nearest_first
from schedviz.analysis.answers.parts import Answer, Constraint, Miss, Why
from schedviz.analysis.answers.request import request_figure, request_sentence
from schedviz.kube.pods import PodSpec
from schedviz.scheduler.arrays import count
from schedviz.scheduler.attempt import Attempt
from schedviz.scheduler.obstacles import Nature
from schedviz.scheduler.plugins.fit_obstacles import Shortage
from schedviz.scheduler.registry import title_of
from schedviz.words import counted, listed, sentence

_NEAR_MISSES = 3
_MOST_TOLD = 3  # The rest of the constraints are listed, but not told in sentences.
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
    obstacles, names = Obstacles(attempt), attempt.cycle.snapshot.nodes.names
    answer = _from_constraints(attempt, obstacles, written)
    why, problems = answer.why, _problems(answer.why.constraints)
    why.headline = (
        f"No node fits: each one {problems}."
        if names[1:]
        else f"The only node, {names[0]}, {problems}."
    )
    answer.cause = " + ".join(dict.fromkeys(each.cause for each in why.constraints))
    nearest = nearest_first(obstacles.distances(), _NEAR_MISSES)
    why.nearest = [Miss(names[node], obstacles.in_words(node)) for node in nearest]
    first, there = why.nearest[0], obstacles.on(nearest[0])
    if first.text and len({id(o) if o.nature is Nature.ROOM else o.plugin for o in there}) > 1:
        lead = f"The nearest miss is {first.node}" if names[1:] else "In all"
        answer.details.append(f"{lead}: {first.text}.")
    elif names[1:] and not any(first.node in text for text in answer.details):
        answer.details.append(f"Nothing else is in its way on {first.node}.")
    return answer


def why_only(attempt: Attempt, node: int) -> Answer:
    name = attempt.cycle.snapshot.nodes.names[node]
    answer = _from_constraints(attempt, Obstacles(attempt), None)
    answer.why.headline = f"{name} is the only node, and it fits."
    if answer.why.constraints:
        others = "each of the others" if attempt.trace.node_count > 2 else "the other node"
        answer.why.headline = f"Only {name} fits: {others} {_problems(answer.why.constraints)}."
    return answer


def _from_constraints(attempt: Attempt, obstacles: Obstacles, written: PodSpec | None) -> Answer:
    answer = Answer(why := Why(""))
    for obstacle, scope in obstacles.fewest():
        account, fields = obstacle.account(scope), obstacles.fields_of(obstacle, scope.example)
        text, figures = account.text, list(account.figures)
        if obstacle.nature is Nature.ROOM and count(obstacles.feasible):
            text, figures = "", []  # How full the other nodes are is beside the point.
        elif isinstance(obstacle.subject, Shortage) and obstacle.subject.resource != "pods":
            asked = attempt.pod.spec, written, obstacle.subject.resource
            text = f"{text} {request_sentence(*asked)}".strip()
            figures += filter(None, [request_figure(*asked)])
        why.constraints.append(
            Constraint(
                obstacle.plugin, account.cause, account.problem, text, count(scope.nodes), fields
            )
        )
        if len(why.constraints) <= _MOST_TOLD:
            answer.details.append(text)
            why.figures += figures
    return answer


def _problems(constraints: list[Constraint]) -> str:
    problems = list(dict.fromkeys(each.problem for each in constraints))
    if rest := problems[_MOST_TOLD:] if len(problems) > _MOST_TOLD + 1 else []:
        problems[_MOST_TOLD:] = [f"fails one of {counted(len(rest), 'other constraint')}"]
    return listed(problems, len(problems), joint="or")
