"""The actions of a tray, each written as one line of YAML.

Most are a Scenario's steps, such as `drain: {nodes: [a1]}`. The others are settings, which hold for
the whole run wherever they stand: `kubernetes: 1.36` and `scheduler: MostAllocated`.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from schedviz.analysis.loading import load
from schedviz.inputs.bundle import Bundle, Entry
from schedviz.inputs.scenario import Scenario, Step
from schedviz.inputs.sources.files import Source
from schedviz.inputs.writing.yaml_writer import as_one_line
from schedviz.kube.errors import InputError, Origin
from schedviz.kube.meta import as_plain, fingerprint
from schedviz.words import sentence

ORIGIN = "the explorer"  # What stands for a file's name.
MOST_ACTIONS = 30
MOST_CHARACTERS = 20_000  # Of a whole tray, which each of its buttons repeats.
TOO_LONG = f"A tray holds at most {MOST_ACTIONS} actions, and {MOST_CHARACTERS:,} characters."

_MOST_BYTES_OF_A_STEP = 4 * MOST_CHARACTERS  # Once it is read, as it is then cached.
_BEFORE_A_STEP = "apiVersion: schedviz/v1\nkind: Scenario\nsteps:\n- "


class Settings(NamedTuple):
    """What a tray changes for the whole run. An empty one stays as it was."""

    kubernetes: str = ""
    scheduler: str = ""  # A scoring strategy, or the name of a profile.


def is_too_long(tray: Sequence[str]) -> bool:
    return len(tray) > MOST_ACTIONS or sum(map(len, tray)) > MOST_CHARACTERS


def action_text(action: dict[str, Any]) -> str:
    """From a step as a Scenario has it, or from one setting."""
    [(verb, body)] = action.items()
    return f"{verb}: {body if verb in Settings._fields else as_one_line(body)}"


def setting_in(text: str) -> dict[str, str]:
    """The setting that an action makes, by name. Empty if it is a step."""
    name, _, value = text.partition(":")
    value = value.strip(" \"'")
    return {name: value} if name in Settings._fields and value else {}


@lru_cache(maxsize=4 * MOST_ACTIONS)
def step_in(text: str) -> Step:
    """Raises InputError."""
    if not text.isprintable():
        raise InputError("an action is one line of text")
    try:
        bundle = load([Source(ORIGIN, _BEFORE_A_STEP + text)])
    except InputError as error:
        field = error.field.partition(".")[2]  # Within the step.
        raise InputError(f"at {field}: {error.cause}" if field else error.cause) from None
    if bundle.remarks:  # A run would only give a notice of a misspelt field.
        raise InputError(re.sub(rf"^{ORIGIN}:\d+: ", "", bundle.remarks[0].text))
    step = bundle.of(Scenario)[0].steps[0]
    if len(fingerprint(step)) > _MOST_BYTES_OF_A_STEP:
        raise InputError("its YAML aliases make it too long for an action")
    return step


def forced(text: str) -> str:
    """The same drain or roll, but with `force`. Empty for any other step."""
    step = step_in(text)
    if not (step.drain or step.replace_nodes):
        return ""
    [(verb, body)] = as_plain(step).items()
    return action_text({verb: body | {"force": True}})


def as_bundle(steps: Iterable[Step]) -> Bundle:
    return Bundle((Entry(Scenario(steps=tuple(steps)), Origin(ORIGIN)),))


def in_words(error: InputError) -> str:
    """Without the file and the line, which an action does not have."""
    return sentence(error.cause)
