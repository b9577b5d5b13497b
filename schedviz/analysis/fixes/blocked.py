"""Fixes for a blocked step, or a workload that is stuck with no Pending pod. Each is proved by a trial."""

from collections.abc import Callable
from typing import Any

from schedviz.analysis.fixes import MOST_FIXES, Fixer
from schedviz.analysis.fixes.changes import cluster_changes
from schedviz.analysis.fixes.effects import effects_with
from schedviz.analysis.fixes.fix import Fix, in_words
from schedviz.analysis.fixes.goals import Goal, Hindrance, Reached, RollGoal, StepGoal, WorkloadGoal
from schedviz.analysis.fixes.harm import MOST_LISTED
from schedviz.analysis.fixes.remedy import ObjectChange, Plain, Plan, Remedy, kinds_of
from schedviz.analysis.fixes.rolls import RestOfRoll
from schedviz.analysis.fixes.trials import TrialResult, Trials
from schedviz.analysis.stuck.stops import Stage
from schedviz.inputs.scenario import Fail, Step
from schedviz.kube.apiserver.decoding import decode, did_you_mean
from schedviz.kube.errors import InputError, quoted
from schedviz.simulation.finished_run import FinishedRun
from schedviz.simulation.ownership import WorkloadId
from schedviz.simulation.store.node_choice import chosen
from schedviz.words import sentence

Found = dict[str, Any]  # `fixes`, and if there are none, `fixesTried`.

_MOST_TRIALS = 30  # For one goal.
_MOST_ROUNDS = 8  # Getting past one thing may show the next.
_MOST_VARIANTS = 4
_MOST_WORKLOADS = 3  # Of those that block one step.
_GROWING = (
    "budget ",
    "quota ",
    "nodes like ",
)  # A later remedy of such a kind replaces the earlier.
_FIXABLE = (Stage.QUOTA, Stage.OTHER_SCHEDULER, Stage.NODE)
_NOTHING_KNOWN = "schedviz knows no change that bears on this cause."


def may_have_fixes(stuck: Plain) -> bool:
    """For an entry of the report's `stuck`. Its Pending pods have fixes of their own."""
    return any(stop["stage"] in _FIXABLE for stop in stuck["stops"])


def still_blocked(steps: list[Plain], stuck: list[Plain]) -> list[int]:
    """The numbers of the blocked steps, less those that later ones have seen through."""
    titles = {each["object"] for each in stuck}
    numbers = []
    for number, step in enumerate(steps, 1):
        later = steps[number:]
        if step["status"] != "Blocked":
            continue
        if nodes := step.get("notDrained"):
            is_over = set(nodes) <= {name for each in later for name in each.get("drained", ())}
        elif nodes := step.get("notReplaced"):
            rolls = (each["roll"] for each in later if "roll" in each)
            is_over = set(nodes) <= {name for each in rolls for name in each["replaced"]}
        else:
            workloads = step.get("blockedWorkloads")
            is_over = bool(later and workloads and titles.isdisjoint(workloads))
        numbers += [] if is_over else [number]
    return numbers


def check_is_blocked(number: int, steps: list[Plain]) -> None:
    if not 0 < number <= len(steps) or steps[number - 1]["status"] != "Blocked":
        raise InputError(f"the run has no blocked step {number}")


def check_is_stuck(workload: str, stuck: list[Plain]) -> None:
    """`workload` is KIND/NS/NAME."""
    known = {f"{each['kind']}/{each['name']}": each for each in stuck}
    if workload not in known:
        hint = did_you_mean(workload, known)
        raise InputError(f"no workload named {quoted(workload)} is stuck{hint}")


def blocked_fixes(run: FinishedRun, step: str = "", workload: str = "") -> dict[str, Any]:
    """For a step's number, or a workload as KIND/NS/NAME. Raises InputError."""
    head = {"apiVersion": "schedviz/v1", "kind": "Fixes"}
    if step:
        check_is_blocked(int(step), list(run.ended.steps))
        return head | {"step": int(step)} | Unblocker(run).for_blocked_step(int(step))
    kind, _, key = workload.partition("/")
    title = f"{kind} {key}"
    return head | {"workload": title} | Unblocker(run).for_pod_or_workload(title)


class Unblocker:
    """Finds fixes for what is blocked at the end of a run. Their steps follow the run's own."""

    def __init__(self, run: FinishedRun, fixer: Fixer | None = None) -> None:
        self._run = run
        self._state = run.ended.state.fork()  # A look at a workload starts its reconciler.
        self._trials = Trials(run)
        self._fixer = fixer or Fixer(run)
        self._of_workloads: dict[str, Found] = {}

    def for_step(self, step: Plain) -> Found:
        """For a `drain` or a `fail` that has not been taken. Each fix ends with that step."""
        [(verb, body)] = step.items()
        choice = {key: body[key] for key in ("nodes", "selector", "zone") if key in body}
        names = [node.name for node in chosen(self._state.store, decode(choice, Fail))]
        # By name, since a selector would also choose the nodes that a fix adds.
        body = {key: value for key, value in body.items() if key not in choice} | {"nodes": names}
        return _GoalSearch(StepGoal(self._state, verb, body), self._trials).found()

    def for_blocked_step(self, number: int) -> Found:
        """If later steps leave nothing to fix at the end, its fixes are to go right after it."""
        found = self._at_the_end(number)
        if found["fixes"] or number == len(self._run.ended.steps):
            return found
        so_far = FinishedRun.of(self._run.ended.initial.with_new_plugins().up_to_step(number))
        found = Unblocker(so_far).for_blocked_step(number)
        place = (
            f"Its steps go right after step {number}, and the later ones were not tried with it."
        )
        fixes = [
            fix | {"afterStep": number, "caution": f"{fix['caution']} {place}".strip()}
            for fix in found["fixes"]
        ]
        return found | {"fixes": fixes}

    def _at_the_end(self, number: int) -> Found:
        entry = self._run.ended.steps[number - 1]
        if goal := self._rest_of(self._run.ended.initial.steps[number - 1], entry):
            return _GoalSearch(goal, self._trials).found(is_blocked=True)
        titles = entry.get("blockedWorkloads", ())[:_MOST_WORKLOADS]
        each_one = [self.for_pod_or_workload(title) for title in titles]
        if fixes := [fix for found in each_one for fix in found["fixes"]]:
            return {"fixes": fixes}
        return _nothing([text for found in each_one for text in found["fixesTried"]])

    def _rest_of(self, step: Step, entry: Plain) -> Goal | None:
        """Of a drain or a roll, on those of its nodes that are still there."""
        left = entry.get("notDrained") or entry.get("notReplaced", ())
        nodes = [name for name in left if name in self._state.snapshot.nodes.index]
        if nodes and step.replace_nodes:
            return RollGoal(self._state, RestOfRoll(step.replace_nodes, entry["roll"], nodes))
        if nodes and step.drain and not step.drain.pods:
            body = {"nodes": nodes} | ({"force": True} if step.drain.force else {})
            return StepGoal(self._state, "drain", body)
        return None

    def for_workload(self, title: str) -> Found:
        """`title` is as in the report: "Deployment shop/web"."""
        if title not in self._of_workloads:
            id = self._id_of(title)
            search = id and _GoalSearch(WorkloadGoal(self._state, id), self._trials)
            self._of_workloads[title] = search.found() if search else _nothing([])
        return self._of_workloads[title]

    def for_pod_or_workload(self, title: str) -> Found:
        """A workload that waits for a Pending pod has the fixes of that pod, if there are any."""
        owner_of = self._state.workloads.owner_of
        pending = (
            p.key for p in self._state.snapshot.pending() if str(owner_of(p.object)) == title
        )
        key = next(pending, None)
        found = self._fixer.fixes_for(key) if key else None
        return found if found and found["fixes"] else self.for_workload(title)

    def _id_of(self, title: str) -> WorkloadId | None:
        kind, _, key = title.partition(" ")
        namespace, _, name = key.partition("/")
        id = WorkloadId(kind, namespace, name)
        state = self._state
        is_pod = kind == "Pod" and state.store.as_written(key) is not None
        exists = is_pod or id in state.workloads.ids()
        return id if exists else None


class _GoalSearch:
    """Takes a remedy for everything in the way, tries that, and goes on with what is left."""

    def __init__(self, goal: Goal, trials: Trials) -> None:
        self._goal = goal
        self._trials = trials
        self._trials_left = _MOST_TRIALS
        self._results: dict[frozenset[str], TrialResult] = {}
        self._tried: dict[str, None] = {}

    def found(self, is_blocked: bool = False) -> Found:
        start = self._after(())
        if not start:
            return _nothing(list(self._tried))
        hindrances = self._goal.hindrances(start)
        if is_blocked and not hindrances:
            return _nothing([])
        variants = max((len(each.remedies) for each in hindrances), default=1)
        done: list[Reached] = []
        for variant in range(min(max(variants, 1), _MOST_VARIANTS)):
            reached = self._cleared(start, hindrances, variant, self._goal.hindrances)
            if reached:
                done.append(reached)
        for reached in done[:2]:
            if blemishes := self._goal.blemishes(reached):
                better = self._cleared(reached, blemishes, 0, self._all_in_the_way)
                done += [better] if better else []
        fixes = sorted((self._as_fix(each) for each in done if each.plan), key=lambda f: f.rank)
        unlike: dict[frozenset[str], Fix] = {}
        for fix in fixes:
            kinds = (each.kind.partition(" like ")[0] for each in fix.plan)
            unlike.setdefault(frozenset(kinds), fix)
        best = list(unlike.values())[:MOST_FIXES]
        return {"fixes": [each.plain for each in best]} if best else _nothing(list(self._tried))

    def _all_in_the_way(self, reached: Reached) -> list[Hindrance]:
        return self._goal.hindrances(reached) or self._goal.blemishes(reached)

    def _cleared(
        self,
        reached: Reached,
        hindrances: list[Hindrance],
        variant: int,
        look: Callable[[Reached], list[Hindrance]],
    ) -> Reached | None:
        """`variant` says which remedy to take for each of the first hindrances."""
        doubtful: Plan = ()
        for _ in range(_MOST_ROUNDS):
            if not hindrances:
                return self._without_needless(reached, doubtful, look)
            doubtful = reached.plan
            plan = _extended(reached.plan, hindrances, variant)
            later = self._after(plan) if plan else None
            if not later:
                break
            reached = later
            hindrances = look(reached)
            variant = 0
        self._note_failure(reached.plan, hindrances)
        return None

    def _note_failure(self, plan: Plan, left: list[Hindrance]) -> None:
        hopeless = [each for each in left if not each.remedies]
        lead = f"{in_words(plan)} Even then:" if plan else "No change is known for this:"
        for each in hopeless or (left[:1] if plan else ()):
            self._tried[f"{lead} {each.text}"] = None

    def _without_needless(
        self, reached: Reached, doubtful: Plan, look: Callable[[Reached], list[Hindrance]]
    ) -> Reached:
        """A remedy that came later may have made an earlier one pointless, or only spared some harm."""
        for remedy in doubtful if len(doubtful) <= _MOST_VARIANTS else ():
            rest = tuple(each for each in reached.plan if each is not remedy)
            without = self._after(rest) if 0 < len(rest) < len(reached.plan) else None
            if without and not look(without) and self._level(rest) <= self._level(reached.plan):
                reached = without
        return reached

    def _level(self, plan: Plan) -> int:
        return self._results[_texts(plan)].harm.level

    def _after(self, plan: Plan) -> Reached | None:
        changes = self._changes(plan)
        if not changes:
            return Reached(plan, self._goal.before, {})
        if _texts(plan) not in self._results:
            if self._trials_left <= 0:
                return None
            self._trials_left -= 1
            self._results[_texts(plan)] = self._trials.of([s for c in changes for s in c.steps])
        result = self._results[_texts(plan)]
        if result.state is None:
            lead = f"{in_words(plan)} " if plan else ""
            self._tried[sentence(f"{lead}That is refused: {result.refusal}")] = None
            return None
        return Reached(plan, result.state, result.steps[-1])

    def _changes(self, plan: Plan) -> list[ObjectChange]:
        return [*cluster_changes(plan), *self._goal.last_changes(plan)]

    def _as_fix(self, reached: Reached) -> Fix:
        result = self._results[_texts(reached.plan)]
        effects = effects_with(self._goal.outcome(reached), result)
        effects.still_pending = self._goal.still_pending(reached)[:MOST_LISTED]
        return Fix(reached.plan, self._changes(reached.plan), effects, result.harm)


def _extended(plan: Plan, hindrances: list[Hindrance], variant: int) -> Plan:
    """With a remedy for each. Empty if one of them has none left."""
    added: dict[str, Remedy] = {}
    for hindrance in hindrances:
        new = [
            each
            for each in hindrance.remedies
            if each.text not in _texts(plan)
            if each.kind not in kinds_of(plan) or each.kind.startswith(_GROWING)
        ]
        if not new:
            return ()
        remedy = new[min(variant, len(new) - 1)]
        added.setdefault(remedy.kind, remedy)
    return tuple(({each.kind: each for each in plan} | added).values())


def _texts(plan: Plan) -> frozenset[str]:
    return frozenset(each.text for each in plan)


def _nothing(tried: list[str]) -> Found:
    return {"fixes": [], "fixesTried": tried or [_NOTHING_KNOWN]}
