"""The tray beside the map: each action with what came of it, and what they change together."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from schedviz.analysis.explorer.actions import action_text, forced, is_too_long, setting_in
from schedviz.analysis.explorer.outcomes import Outcome, Status
from schedviz.analysis.explorer.titles import title_of
from schedviz.analysis.report.summary import Summary
from schedviz.scenarios.exploring import Exploration
from schedviz.scenarios.pages.explorer.address import Address
from schedviz.simulation.cost import Cost, CostChange
from schedviz.words import counted

_TONES = {Status.DONE: "good", Status.HARMFUL: "warn", Status.BLOCKED: "bad"}
_RESCHEDULE = action_text({"reschedule": {}})


class Offer(NamedTuple):
    """A link to the tray that a user most likely wants next."""

    title: str
    address: Address
    number: int  # That of the action which it changes or adds.


class Entry(NamedTuple):
    """One action of the tray, with the addresses of the trays that its buttons give."""

    title: str
    numbers: list[str]  # The one before, its own and the next. A template is slow to write an int.
    outcome: Outcome
    without: Address
    earlier: Address | None
    later: Address | None
    offer: Offer | None

    @property
    def tone(self) -> str:
        return _TONES.get(self.outcome.status, "")


def tray_context(exploration: Exploration, address: Address) -> dict[str, Any]:
    start = exploration.start
    tray = exploration.tray
    pairs = zip(tray, exploration.outcomes, strict=True)
    to_save = [action for action, outcome in pairs if not outcome.status.is_left_out]
    is_played = bool(tray and exploration.played)
    return {
        "entries": [
            _entry(place, each, address) for place, each in enumerate(exploration.outcomes)
        ],
        "own_steps": len(start.run.steps) if start.run else 0,
        "undone": address.with_tray(tray[:-1]),
        "emptied": address.with_tray(()),
        "changes": list(_changes(exploration)) if is_played else [],
        "has_new_prices": is_played and bool(start.run and start.run.revision.has_old_catalog),
        "problem": exploration.problem,
        "is_too_much": exploration.is_too_much,
        "left_out": to_save != tray,
        "save_url": to_save and Address(f"{start.url}save/", [], [], to_save),
        "is_a_scenario": start.is_the_cluster,
    }


def _entry(place: int, outcome: Outcome, address: Address) -> Entry:
    tray = list(address.tray)
    others = tray[:place] + tray[place + 1 :]

    def put(action: str, to: int) -> Address:
        return address.with_tray([*others[:to], action, *others[to:]])

    action = tray[place]
    offer = None
    if outcome.needs_force and (with_force := forced(action)):
        offer = Offer("Force it", put(with_force, place), place + 1)
    is_a_switch = "scheduler" in setting_in(action) and not outcome.status.is_left_out
    if is_a_switch and _RESCHEDULE not in tray:
        longer = address.with_tray([*tray, _RESCHEDULE])
        offer = Offer("Place the running pods afresh", longer, len(longer.tray))
    return Entry(
        title_of(action),
        [str(place + each) for each in range(3)],
        outcome,
        address.with_tray(others),
        put(action, place - 1) if place else None,
        put(action, place + 1) if place < len(others) else None,
        offer if offer and not is_too_long(offer.address.tray) else None,
    )


def _changes(exploration: Exploration) -> Iterator[str]:
    """From the end of the start to the end of the tray."""
    if not exploration.before.has_result:
        return
    before = exploration.before.summary
    after = exploration.summary
    if change := _change_in_cost(before, after):
        yield change.text
    if more := len(after.pending) - len(before.pending):
        word = "more" if more > 0 else "fewer"
        yield counted(abs(more), f"{word} Pending pod")


def _change_in_cost(before: Summary, after: Summary) -> CostChange | None:
    if not (before.final_cost and after.final_cost):
        return None
    return CostChange(Cost.from_record(before.final_cost), Cost.from_record(after.final_cost))
