"""The file of accepted risks, which people write by hand: reading it, and writing a first one."""

from collections.abc import Iterator
from datetime import date
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from schedviz.analysis.studies.risks.causes import RiskType
from schedviz.analysis.studies.risks.report import Risk
from schedviz.inputs.parsing.parts import ListItem
from schedviz.inputs.parsing.yaml_text import AliasAllowance
from schedviz.inputs.parsing.yaml_values import YamlValues
from schedviz.inputs.sources.files import Source
from schedviz.inputs.writing.yaml_writer import as_yaml
from schedviz.kube.apiserver.decoding import decode, did_you_mean
from schedviz.kube.errors import FieldError, InputError, Origin, quoted
from schedviz.kube.meta import StrictModel
from schedviz.words import printable

MOST_ENTRIES = 20_000
MOST_PATTERNS = 1_000
_SHAPE = "accepted risks are a list, in which each entry has `- id:` and `reason:`"
_PREAMBLE = """\
# Accepted risks, for `schedviz sweep --accept`. Delete those that you mean to fix, and say why the
# others stay. An id may have * in it, and an entry may have a last day, as in `expires: 2030-01-31`.
"""


class _Written(StrictModel, frozen=True):
    id: str
    reason: str
    expires: Any = None


class Acceptance(NamedTuple):
    """One entry: a risk's id or a pattern of ids, why it is accepted, and its last day."""

    id: str
    reason: str
    expires: date | None
    origin: Origin

    def matches(self, id: str) -> bool:
        return fnmatchcase(id, self.id) if "*" in self.id else id == self.id

    def has_expired(self, today: date) -> bool:
        return self.expires is not None and self.expires < today


def read_accepted(source: Source) -> list[Acceptance]:
    """Raises InputError."""
    entries: list[Acceptance] = []
    patterns = 0
    for part in YamlValues(source.name, source.pieces(), AliasAllowance()):
        origin = Origin(source.name, part.line)
        if not isinstance(part, ListItem) and part.value in (None, []):
            continue
        if not isinstance(part, ListItem) or part.key or not isinstance(part.value, dict):
            raise InputError(_SHAPE, origin)
        try:
            entries.append(_acceptance(decode(part.value, _Written), origin))
        except FieldError as error:
            raise error.at(origin, "") from None
        patterns += "*" in entries[-1].id
        if len(entries) > MOST_ENTRIES or patterns > MOST_PATTERNS:
            limit = f"{MOST_ENTRIES:,} accepted risks, of which {MOST_PATTERNS:,} may have a *"
            raise InputError(f"this is past the limit of {limit}", origin)
    return entries


def as_accepted(risks: list[Risk], today: date) -> Iterator[str]:
    """Entries that accept these risks. They can be appended to a file that has others."""
    yield _PREAMBLE
    for risk in risks:
        entry = as_yaml({"id": risk["id"], "reason": f"It was already so on {today}."})
        first, second = entry.splitlines()
        yield f"\n# {printable(risk['title'])}.\n- {first}\n  {second}\n"


def _acceptance(written: _Written, origin: Origin) -> Acceptance:
    id = written.id.strip()
    type, _, subject = id.partition("/")
    types = [str(each) for each in RiskType]
    if "*" not in type and (type not in types or not subject):
        hint = did_you_mean(type, types) if type not in types else ""
        cause = f"{quoted(id)} is not the id of a risk, such as Budget/shop/web{hint}"
        raise FieldError("id", cause)
    if not written.reason.strip():
        raise FieldError("reason", "say why this risk is accepted")
    return Acceptance(id, " ".join(written.reason.split()), _day(written.expires), origin)


def _day(written: Any) -> date | None:
    if written is None:
        return None
    try:
        return date.fromisoformat(str(written).strip().partition("T")[0].partition(" ")[0])
    except ValueError:
        cause = f"{quoted(written)} is not a day; write the year first, as in 2030-01-31"
        raise FieldError("expires", cause) from None
