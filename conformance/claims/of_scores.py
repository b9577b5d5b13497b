"""Claims about scores: margins, leads, ties, ranks and the weights that would turn a decision."""

import re
from statistics import pstdev

from conformance.claims.claim import Found, claim, is_list_of, number
from conformance.claims.moment import Moment
from schedviz.kube.requests import (
    assumed_incoming,
    assumed_placed,
    counted_resize,
    counted_spec,
    held_by,
)

_BEATS = r"(<name>) beats (<name>) by (<number>) points?, (<number>) to (<number>)"
_LEAD = re.compile(r"(\w+) \(\+([\d,]+)\)")
_HEAVIEST = 100


@claim(_BEATS)
def margin(moment: Moment, found: Found) -> bool:
    winner, loser = found[1], found[2]
    totals = sorted(map(moment.total, moment.fitting))
    is_runner_up = moment.total(loser) == totals[-2] or loser == moment.decision.running_on
    said = [number(each) for each in found.groups()[2:]]
    real = [totals[-1] - moment.total(loser), moment.total(winner), moment.total(loser)]
    return said == real and said[0] > 0 and moment.total(winner) == totals[-1] and is_runner_up


@claim(r"Its biggest lead is in (\w+) \(\+(<number>)\)")
def biggest_lead(moment: Moment, found: Found) -> bool:
    leads = moment.leads(*_rivals(found))
    return leads[found[1]] == number(found[2]) == max(leads.values())


@claim(
    r"(?:That|With ([^.]*) that makes \+(<number>), which) outweighs the leads? of (<name>) in (.*?\))<end>"
)
def outweighs(moment: Moment, found: Found) -> bool:
    winner, loser = _rivals(found)
    leads = moment.leads(winner, loser)
    ours = _leads_in(found.string[: found.start()]) | _leads_in(found[1] or "")
    theirs = _leads_in(found[4])
    together = sum(ours.values())
    return (
        found[3] == loser
        and all(leads[plugin] == lead for plugin, lead in ours.items())
        and all(leads[plugin] == -lead for plugin, lead in theirs.items())
        and together == (number(found[2]) if found[2] else together)
        and together > sum(theirs.values())
    )


@claim(r"favours the (emptier|fuller) node|favours the fill that its shape scores highest")
def emptier(moment: Moment, found: Found) -> bool:
    shares = [int(each) for each in re.findall(r"(\d+)%", found.string[found.end() :])]
    half = len(shares) // 2
    gaps = [ours - theirs for ours, theirs in zip(shares[:half], shares[half:], strict=True)]
    if not found[1]:
        return moment.leads(*_rivals(found))["NodeResourcesFit"] > 0
    return min(gaps) <= 0 if found[1] == "emptier" else max(gaps) >= 0


@claim(r"with this pod (<name>) would use (.*?), against (.*?) on (<name>)")
def shares_used(moment: Moment, found: Found) -> bool:
    ours = re.findall(r"(\d+)% of its ([\w./-]+)", found[2])
    theirs = re.findall(r"(\d+)%", found[3])
    return all(
        abs(int(percent) - _percent_used(moment, node, resource)) <= 0.501
        for (own, resource), other in zip(ours, theirs, strict=True)
        for node, percent in ((found[1], own), (found[4], other))
    )


@claim(
    r"this pod takes the balance of (.*?) from (\d+) to (\d+) on (<name>), "
    r"and from (\d+) to (\d+) on (<name>)"
)
def balance_changes(moment: Moment, found: Found) -> bool:
    resources = re.split(r", | and ", found[1])
    for before, after, node in (found.group(2, 3, 4), found.group(5, 6, 7)):
        real = (_balance(moment, node, resources, with_pod) for with_pod in (False, True))
        # The scheduler rounds down, and the last bit of a float may take it one lower.
        if not all(
            -1e-6 < each - int(said) < 1 + 1e-6
            for each, said in zip(real, (before, after), strict=True)
        ):
            return False
    return int(found[3]) - int(found[2]) > int(found[6]) - int(found[5])


@claim(r"(\S+) already has (<number>) pods? with .*?, against (<number>) for (<name>)")
def fewer_replicas(moment: Moment, found: Found) -> bool:
    ours, theirs = (moment.nodes[name].metadata.labels for name in _rivals(found))
    keys = [key for key in ours if (ours[key], theirs.get(key)) == (found[4], found[1])]
    there = [
        pod
        for name, node in moment.nodes.items()
        if any(node.metadata.labels.get(key) == found[1] for key in keys)
        for pod in moment.placed[name]
    ]
    return number(found[3]) < number(found[2]) <= len(there)


@claim(r"(<name>)(?:, which)? ties with (.*?)(?: at (<number>) points?| as no plugin scores|:)")
def tie(moment: Moment, found: Found) -> bool:
    best = max(map(moment.total, moment.fitting))
    level = [name for name in moment.fitting if moment.total(name) == best]
    others = [name for name in level if name != found[1]]
    return found[1] in level and is_list_of(found[2], others) and number(found[3] or "0") == best


@claim(r"schedviz takes the lowest name")
def lowest_name(moment: Moment, found: Found) -> bool:
    best = max(map(moment.total, moment.fitting))
    first = min(name for name in moment.fitting if moment.total(name) == best)
    return found.string.startswith(f"{first} ties")


@claim(r"It runs on (<name>), which today ranks (<number>) of the (<number>) nodes that fit")
def rank(moment: Moment, found: Found) -> bool:
    ahead = [name for name in moment.fitting if moment.total(name) > moment.total(found[1])]
    return (number(found[2]), number(found[3])) == (len(ahead) + 1, len(moment.fitting))


@claim(r"It would go to (<name>)(?:, the best of (<number>) that fit)?")
def best_elsewhere(moment: Moment, found: Found) -> bool:
    is_best = moment.total(found[1]) == max(map(moment.total, moment.fitting))
    return is_best and number(found[2] or "1") == len(moment.fitting)


@claim(r"^(<name>) ties with (<name>), and kube-scheduler would pick either")
def ties_with_chosen(moment: Moment, found: Found) -> bool:
    return moment.total(found[1]) == moment.total(found[2])


@claim(
    r"^(<name>) fits, but is (<number>) points? behind (<name>), most of all in (\w+) \(−(<number>)\)"
)
def behind(moment: Moment, found: Found) -> bool:
    leads = moment.leads(found[3], found[1])
    is_most = leads[found[4]] == number(found[5]) == max(leads.values())
    return is_most and sum(leads.values()) == number(found[2])


@claim(r"It would win if (\w+) (?:had a weight of (\d+), not (\d+)|were turned off)")
def turning_weight(moment: Moment, found: Found) -> bool:
    is_as_now = not found[3] or moment.weights[found[1]] == int(found[3])
    return is_as_now and _wins(moment, found, found[1], int(found[2] or 0))


@claim(r"No one weight, up to 100, would make it win")
def no_turning_weight(moment: Moment, found: Found) -> bool:
    weights = range(_HEAVIEST + 1)
    return not any(_wins(moment, found, p, weight) for p in moment.weights for weight in weights)


@claim(r"It leads in nothing, so no weights would make it win")
def leads_in_nothing(moment: Moment, found: Found) -> bool:
    winner = moment.decision.node or max(moment.fitting, key=moment.total)
    return max(moment.leads(found.string.split()[0], winner).values()) <= 0


def _rivals(found: Found) -> tuple[str, str]:
    named = re.search(r"(\S+) beats (\S+) by", found.string)
    assert named
    return named[1], named[2]


def _leads_in(text: str) -> dict[str, int]:
    return {plugin: number(lead) for plugin, lead in _LEAD.findall(text)}


def _wins(moment: Moment, found: Found, plugin: str, weight: int) -> bool:
    node = found.string.split()[0]
    weights = moment.weights | {plugin: weight}
    own = moment.total(node, weights)
    return all(own > moment.total(each, weights) for each in moment.fitting if each != node)


def _balance(moment: Moment, node: str, resources: list[str], with_pod: bool) -> float:
    others = [] if moment.trace.nodes_look_empty else moment.placed[node]
    held = [held_by(pod, moment.release) for pod in others] + [moment.needs] * with_pod
    shares = [
        min(1, sum(each.get(resource, 0) for each in held) / size)
        for resource in resources
        if (size := moment.size(node, resource))
    ]
    return 100 * (1 - pstdev(shares or [0]))


def _percent_used(moment: Moment, node: str, resource: str) -> float:
    others = [] if moment.trace.nodes_look_empty else moment.placed[node]
    release = moment.release
    used = assumed_incoming(counted_spec(moment.pod.spec, release), release).get(resource, 0)
    for pod in others:
        held = assumed_placed(counted_spec(pod.spec, release), counted_resize(pod.status, release))
        used += held.get(resource, 0)
    size = moment.size(node, resource)
    return 100 * used / size if size else float("inf")
