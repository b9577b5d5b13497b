"""Finds the least surge with which a roll works, by trying rolls from the same start."""

from collections.abc import Callable

from schedviz.analysis.fixes.remedy import Plain
from schedviz.analysis.studies.upgrade.groups import CONTROL_PLANE, KARPENTER
from schedviz.analysis.studies.upgrade.rolls import Rolled, Rolls
from schedviz.simulation.steps.replace_nodes.presets import PRESETS

_EKS_PRESETS = ("EKSMinimal", "EKS")  # All that EKS lets one choose of its surge.


def least_surge(rolled: Rolled, rolls: Rolls, is_good: Callable[[Rolled], bool]) -> Rolled | None:
    """None if even the most is not good. Raises OutOfTrials.

    It takes it that more surge never does worse, and so halves the range after the likeliest tries.
    """
    bodies = _by_surge(rolled)
    place = bodies.index(rolled.body)
    good = {place: rolled} if is_good(rolled) else {}
    bad = -1 if good else place
    likeliest = [0] if good else [place + 1, len(bodies) - 1]
    while bad + 1 < (least := min(good, default=len(bodies))):
        place = likeliest.pop(0) if likeliest else (bad + least) // 2
        tried = rolls.of(rolled.before, rolled.group, bodies[place])
        if is_good(tried):
            good[place] = tried
            likeliest.clear()
        else:
            bad = place
    return good.get(least)


def has_a_surge(rolled: Rolled) -> bool:
    """Karpenter launches what each node's pods need, and has no such setting."""
    return rolled.group.provider != KARPENTER


def _by_surge(rolled: Rolled) -> list[Plain]:
    """The step's body with each surge that could be set, from the least."""
    body = rolled.body
    record = rolled.record
    if record["preset"] in _EKS_PRESETS:
        return [body | {"preset": each} for each in _EKS_PRESETS]
    most = min(record["nodes"], PRESETS[record["preset"]].most_at_once or record["nodes"])
    # With no surge some node must be unavailable, and that is no choice to carry over.
    unavailable = record["maxUnavailable"] if record["maxSurge"] else 0
    paces = dict.fromkeys(range(1, most + 1), unavailable)
    if rolled.group.name != CONTROL_PLANE or record["nodes"] > 1:  # Or no API server would be left.
        paces[0] = max(record["maxUnavailable"], 1)
    bodies = {s: body | {"maxSurge": s, "maxUnavailable": u} for s, u in paces.items()}
    bodies[record["maxSurge"]] = body
    return [bodies[surge] for surge in sorted(bodies)]
