"""The moment at which Karpenter's rules about time are judged: when the dump was taken."""

from datetime import UTC, datetime

from schedviz.inputs.capture_time import capture_time, is_plausible
from schedviz.kube.durations import parse_duration
from schedviz.simulation.initial_state import InitialState


def now(initial: InitialState) -> datetime | None:
    """None for an input that is all authored, or whose times are placeholders."""
    return initial.derive(_captured)


def age(since: datetime | None, initial: InitialState) -> float | None:
    """In seconds, if both times are known."""
    moment = since and now(initial)
    return (moment - since).total_seconds() if moment and since else None


def seconds(duration: str) -> float | None:
    """None for Never, or for anything else that is no duration."""
    try:
        return parse_duration(duration) if duration else None
    except ValueError:
        return None


def as_text(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%a %Y-%m-%d %H:%M} UTC"


def _captured(initial: InitialState) -> datetime | None:
    time = capture_time(initial.bundle)
    return time if time and is_plausible(time) else None
