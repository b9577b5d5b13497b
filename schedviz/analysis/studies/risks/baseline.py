"""An earlier sweep, which tells the risks that are new from those that were known."""

from typing import Any, Literal, Self

import msgspec
from msgspec import Struct

from schedviz.analysis.studies.risks.causes import RiskType
from schedviz.analysis.studies.risks.report import SEVERITIES, Risk
from schedviz.inputs.sources.files import Source
from schedviz.kube.apiserver.decoding import decode
from schedviz.kube.errors import FieldError, InputError, Origin

_HOW = "Write one with `schedviz sweep -o json`"
# A workload that had one of the later risks has only got better if it now has the first.
_MILDER = {
    RiskType.ONE_ZONE: (RiskType.ONE_NODE, RiskType.ONE_READY, RiskType.SINGLE_REPLICA),
    RiskType.ONE_NODE: (RiskType.ONE_READY, RiskType.SINGLE_REPLICA),
}


class _Risk(Struct, rename="camel"):
    id: str
    title: str
    severity: Literal["high", "medium", "low"]
    drains_count: int
    zones: tuple[str, ...]


class _Trial(Struct):
    action: str
    blocked: bool
    text: str
    outages: tuple[str, ...]
    pending: tuple[str, ...]
    gone: tuple[str, ...]


class _Sweep(Struct):
    broken: int
    trials: tuple[_Trial, ...]
    risks: tuple[_Risk, ...] | None = None


class Baseline:
    """The report of an earlier sweep. Raises FieldError if it is not whole."""

    def __init__(self, report: dict[str, Any]) -> None:
        self._sweep = decode(report, _Sweep)
        self._risks = {each.id: each for each in self._sweep.risks or ()}
        self._is_by_names = self._sweep.risks is None and self._sweep.broken > 0

    @classmethod
    def read(cls, source: Source) -> Self:
        """From the command's JSON, or the API's for a study. Raises InputError."""
        origin = Origin(source.name)
        text = "".join(source.pieces())
        if not text.strip():
            cause = "the baseline is empty. A redirection to it empties it before it is read"
            raise InputError(f"{cause}. {_HOW}", origin)
        try:
            report = msgspec.json.decode(text)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise InputError(f"the baseline is not JSON ({error}). {_HOW}", origin) from None
        if isinstance(report, dict) and isinstance(report.get("result"), dict):
            report = report["result"]
        if not isinstance(report, dict) or report.get("kind") != "Sweep":
            raise InputError(f"the baseline is not the report of a sweep. {_HOW}", origin)
        try:
            return cls(report)
        except FieldError as error:
            raise error.at(origin, "the baseline") from None

    def status_of(self, risk: Risk) -> Literal["new", "worse", "known"]:
        if self._is_by_names:
            return "known" if self._names(risk) else "new"
        if old := self._risks.get(risk["id"]):
            is_graver = SEVERITIES.index(risk["severity"]) < SEVERITIES.index(old.severity)
            is_lasting = risk["pendingCount"] or risk["blockedCount"]
            is_likelier = is_lasting and risk["drainsCount"] and not old.drains_count
            return "worse" if is_graver or is_likelier else "known"
        _, _, subject = risk["id"].partition("/")
        graver = (f"{type}/{subject}" for type in _MILDER.get(risk["type"], ()))
        return "known" if any(id in self._risks for id in graver) else "new"

    def resolved(self, risks: list[Risk], actions: set[str]) -> list[dict[str, str]]:
        """Its risks that are gone, though trials of the kind that showed them were made again."""
        ids = {each["id"] for each in risks}
        return [
            {"id": old.id, "title": old.title}
            for old in self._risks.values()
            if old.id not in ids
            if (old.drains_count and "drain" in actions) or (old.zones and "fail" in actions)
        ]

    def caveats(self, actions: set[str]) -> list[str]:
        """Why a risk may be called new that is not."""
        untried = actions - {each.action for each in self._sweep.trials}
        caveats = [
            f"The baseline {what}, so what only that shows counts as new."
            for action, what in (("fail", "lost no zone"), ("drain", "drained no node"))
            if action in untried
        ]
        if self._is_by_names:
            caveats.append(
                "The baseline is from before sweeps had risks, so it is matched by the few names "
                "in its trials, and an old risk may count as new. Use this sweep as the next baseline."
            )
        return caveats

    def _names(self, risk: Risk) -> bool:
        """Whether a trial of the same kind names the harm that the risk does."""
        trials = [each for each in self._sweep.trials if each.action == risk["trial"]["action"]]
        keys = [each.partition(" ")[2] for each in risk["workloads"]]
        stems = tuple(f"{key}-" for key in keys)
        if risk["pendingCount"] or (risk["goneCount"] and not risk["blockedCount"]):
            pods = (pod for each in trials for pod in (*each.pending, *each.gone))
            if any(pod in keys or pod.startswith(stems) for pod in pods):
                return True
        if risk["blockedCount"] or risk["pendingCount"]:
            name = risk["object"].partition(" ")[2]
            words = (word for each in trials if each.blocked for word in each.text.split())
            return any(word.rstrip(".,:") in (name, *keys) for word in words)
        return any(name in each.outages for each in trials for name in risk["outages"])
