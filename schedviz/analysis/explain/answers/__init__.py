"""Why a pod went where it did, or went nowhere: one sentence, and then the details."""

from collections.abc import Callable

from schedviz.analysis.explain.answers.choice import why_chosen
from schedviz.analysis.explain.answers.eviction import why_evicted
from schedviz.analysis.explain.answers.headlines import headed_by
from schedviz.analysis.explain.answers.parts import Answer, Why
from schedviz.analysis.explain.answers.rejection import refused_for, why_no_node
from schedviz.analysis.explain.answers.typos import typos
from schedviz.kube.pods import PodSpec
from schedviz.scheduler.cycle.attempt import Attempt, Outcome, Stop
from schedviz.scheduler.registry import BUILT_IN, title_of
from schedviz.words import sentence


class Answerer:
    """Words the answers of one run. Give it each judgement, as binding changes what there is to say."""

    def __init__(
        self,
        as_written: Callable[[str], PodSpec | None] = lambda key: None,
        has_near_misses: bool = True,
    ) -> None:
        self._has_near_misses = has_near_misses
        self._as_written = as_written
        self._begun: dict[str, Answer] = {}

    def judged(self, attempt: Attempt, node: int | None) -> None:
        # A retry that fails is often dropped, so its words are put off where that is safe.
        if node is not None or _post_filter_may_act(attempt):
            self._begun[attempt.pod.key] = self._of_judgement(attempt, node)
        else:
            self._begun.pop(attempt.pod.key, None)

    def answer(self, attempt: Attempt) -> Answer:
        """Call this before the run goes on."""
        found = self._begun.pop(attempt.pod.key, None)
        if attempt.stop:
            found = _why_stopped(attempt, attempt.stop)
        elif attempt.filtering is None:
            found = Answer(Why("There are no nodes to schedule on."), cause="No nodes")
        elif found is None:
            found = self._of_judgement(attempt, attempt.node)
        if attempt.victims and not attempt.stop:
            _tell_of_eviction(attempt, found)
        elif attempt.trace.preemption and attempt.trace.preemption.refusal:
            found.details.append(sentence(attempt.trace.preemption.refusal))
        found.details += map(sentence, attempt.trace.remarks)
        if found_typos := typos(attempt.cycle, attempt.node is not None):
            found.why.typos = [each.text for each in found_typos]
        return found

    def _of_judgement(self, attempt: Attempt, node: int | None) -> Answer:
        if node is None:
            return why_no_node(attempt, self._as_written(attempt.pod.key), self._has_near_misses)
        return why_chosen(attempt, node)


def answer(attempt: Attempt) -> Answer:
    """Of an attempt that has changed nothing: one that failed, or was only considered."""
    return Answerer().answer(attempt)


def _post_filter_may_act(attempt: Attempt) -> bool:
    """By evicting, by dropping a nomination or by freeing a claim. An added plugin may do anything."""
    pod = attempt.pod
    snapshot = attempt.cycle.snapshot
    plugins = attempt.profile.post_filter
    return (
        pod.priority > snapshot.pods.priority.min()
        or pod.row in snapshot.nominations
        or bool(snapshot.catalog.of_kind("ResourceClaim"))
        or not all(BUILT_IN.get(each.name) is type(each) for each in plugins)
    )


def _why_stopped(attempt: Attempt, stop: Stop) -> Answer:
    plugin = title_of(stop.plugin)
    if attempt.outcome is Outcome.ERROR:
        failed = f"the {plugin} plugin failed at {stop.point}"
        return headed_by(failed, stop.reason, f"Error in {plugin}")
    if attempt.turned_down is not None:
        node, why = attempt.cycle.snapshot.nodes.names[attempt.turned_down], stop.explanation
        refused = f"it fitted on {node}, but {plugin} refused it at {stop.point}"
        return headed_by(refused, why or stop.reason, refused_for(stop.plugin))
    text = stop.explanation or f"{plugin} keeps it out of the queue: {stop.reason}"
    headline, _, rest = sentence(text).partition(". ")
    return Answer(Why(sentence(headline)), [rest], refused_for(stop.plugin))


def _tell_of_eviction(attempt: Attempt, found: Answer) -> None:
    before = found.why.headline
    found.why.headline, *reasons = why_evicted(attempt)
    found.details = [*reasons, f"Without eviction, {before[:1].lower()}{before[1:]}"]
    if attempt.node is not None:
        found.cause, found.why.nearest = "", []
        found.why.figures = [each for each in found.why.figures if each.kind != "room"]
