"""What the report says of each blocker, with the fix that was proved for it."""

from collections.abc import Iterator

from schedviz.analysis.fixes.changes import cluster_changes
from schedviz.analysis.fixes.effects import Effects, effects_with
from schedviz.analysis.fixes.fix import Fix
from schedviz.analysis.fixes.harm import MOST_LISTED, Harm
from schedviz.analysis.fixes.remedy import Cost, Plain, Remedy
from schedviz.analysis.fixes.rolls import SURGE
from schedviz.analysis.studies.upgrade.causes import Effect, RootCause
from schedviz.analysis.studies.upgrade.fix_search import Blocker
from schedviz.analysis.studies.upgrade.report.groups import peak_of, surge_setting
from schedviz.analysis.studies.upgrade.report.scenarios import replay
from schedviz.analysis.studies.upgrade.rolls import Rolled
from schedviz.analysis.studies.upgrade.study import UpgradeStudy
from schedviz.words import counted, listed, sentence

_EFFECTS = list(Effect)
_SETTINGS = ("preset", "maxSurge", "maxUnavailable")
_HIDDEN = "It shows only once the roll gets past the other blockers."
_MOOT = "The fixes for the other blockers remove this one too."
_UNTRIED = "The limit on trials came before a fix was proved."


def blocker_records(study: UpgradeStudy) -> list[Plain]:
    """Those that stop a roll first."""
    found = study.search.blockers.values()
    in_order = sorted(found, key=lambda each: (each.is_hidden, _EFFECTS.index(each.cause.effect)))
    return [_record(each, study) for each in in_order]


def all_fixes(study: UpgradeStudy) -> Plain | None:
    """The proved fixes together. None if there is none."""
    search = study.search
    proved = [each for each in search.blockers.values() if each.is_proved]
    if not proved:
        return None
    rolls = search.last.rolls
    fixes = "the fix" if len(proved) == 1 else f"the {len(proved):,} fixes"
    text = f"With {fixes}, every roll finishes."
    if failing := [name for name, each in rolls.items() if not each.works]:
        text = f"Even with {fixes}, {listed(failing)} cannot be rolled."
    elif all(each.cause.effect is Effect.OVERRIDDEN for each in search.blockers.values()):
        text = f"With {fixes}, no pod is deleted by force."
        if any(each.causes for each in rolls.values()):
            text = f"Even with {fixes}, some pods are deleted by force."
    surged = [rolls[name] for name in rolls if any(name in each.surged for each in proved)]
    return {
        "text": text,
        "works": not failing,
        "scenario": replay(study.plan, [*search.steps, *search.last.steps]),
        "rehearsal": {"steps": search.steps, "options": _options(surged)},
    }


def _record(blocker: Blocker, study: UpgradeStudy) -> Plain:
    cause = blocker.in_all_groups
    last = study.search.last
    sentences = (sentence(cause.words.why), _effect(cause, blocker), _HIDDEN * blocker.is_hidden)
    is_moot = all(last.rolls[n].works for n in blocker.seen) and not any(last.showing(cause.id))
    advice = _MOOT if is_moot else sentence(cause.words.advice)
    is_cut_short = not (blocker.is_given_up or is_moot)
    return {
        "id": cause.id,
        "type": str(cause.type),
        "object": cause.object,
        "effect": str(cause.effect),
        "title": cause.words.title,
        "text": " ".join(filter(None, sentences)),
        "groups": list(blocker.seen),
        "pods": cause.pods[:MOST_LISTED],
        "nodes": cause.nodes[:MOST_LISTED],
        "hidden": blocker.is_hidden,
        "uncertain": cause.doubt.text if cause.doubt else "",
        "fix": _fix(blocker, study) if blocker.is_proved else None,
        "advice": "" if blocker.is_proved else advice,
        "fixesTried": [] if blocker.is_proved else list(_tried(blocker, is_cut_short)),
    }


def _effect(cause: RootCause, blocker: Blocker) -> str:
    groups = listed(list(blocker.seen))
    nodes = cause.nodes[0] if len(cause.nodes) == 1 else counted(len(cause.nodes), "node")
    pods = listed(cause.pods, 2) or "its pods"
    match cause.effect:
        case Effect.BLOCKS:
            return f"It holds up {nodes if cause.nodes else 'the roll'}, in {groups}."
        case Effect.STRANDS:
            return f"Rolling {groups} leaves {pods} unable to run."
    return f"It holds up {nodes}, in {groups}, until time runs out and {pods} must go by force."


def _tried(blocker: Blocker, is_cut_short: bool) -> Iterator[str]:
    yield from (f"{what} {why}" for what, why in blocker.failures.items())
    if is_cut_short:
        yield _UNTRIED


def _fix(blocker: Blocker, study: UpgradeStudy) -> Plain:
    """Its harm is that of its own steps. The roll's is told for the whole upgrade."""
    last = study.search.last
    surged = [rolled for name, rolled in last.rolls.items() if name in blocker.surged]
    plan = (*blocker.plan, *map(_more_surge, surged))
    changes = cluster_changes(blocker.plan)
    steps = [step for each in changes for step in each.steps]
    outcome = _outcome(blocker, study)
    result = blocker.result if blocker.plan else None
    effects = effects_with(outcome, result) if result else Effects(outcome, outcome)
    bodies = {name: each.body for name, each in study.first.rolls.items()}
    bodies |= {each.group.name: each.body for each in surged}
    return Fix(plan, changes, effects, result.harm if result else Harm()).plain | {
        "scenario": replay(study.plan, [*steps, *({"replaceNodes": b} for b in bodies.values())]),
        "rehearsal": {"steps": steps, "options": _options(surged)},
    }


def _more_surge(rolled: Rolled) -> Remedy:
    text = f"roll {rolled.group.name} with {surge_setting(rolled)}"
    caution = f"Its peak is then {peak_of(rolled)['text']}."
    return Remedy(f"{SURGE} {rolled.group.name}", text, Cost.SLIGHT, caution)


def _outcome(blocker: Blocker, study: UpgradeStudy) -> str:
    search = study.search
    rolls = [search.last.rolls[name] for name in blocker.seen]
    others = sum(each.is_proved for each in search.blockers.values()) - 1
    lead = (
        f"With this and the other {'fixes' if others > 1 else 'fix'}," if others else "With this,"
    )
    if failing := [each.group.name for each in rolls if not each.works]:
        return f"{lead} it is no longer in the way, but something else in {listed(failing)} is."
    names = listed(list(blocker.seen))
    how = " with no need to force it" * (blocker.cause.effect is Effect.OVERRIDDEN)
    ends = f"rolls of {names} finish" if rolls[1:] else f"roll of {names} finishes"
    return f"{lead} the {ends}{how}."


def _options(surged: list[Rolled]) -> Plain:
    """Those of another rehearsal, which has one setting for all its groups."""
    most = max(surged, key=lambda each: each.record["maxSurge"], default=None)
    return {name: most.body[name] for name in _SETTINGS if name in most.body} if most else {}
