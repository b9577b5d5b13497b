"""What `check` works out, and the input that it shares with `upgrade`."""

from collections.abc import Collection, Iterable
from datetime import UTC, datetime, timedelta
from typing import NamedTuple, Self

from schedviz.analysis.gate.checks import Cluster, GateDecision, GateReport, Input, gate_report
from schedviz.analysis.report.json_report import ShowProgress
from schedviz.analysis.report.progress import ProgressMeter
from schedviz.analysis.report.results import Execution
from schedviz.analysis.studies.risks.added import added_risks
from schedviz.inputs.bundle import Bundle
from schedviz.inputs.capture_time import capture_time
from schedviz.kube.errors import InputError
from schedviz.kube.objects import Node
from schedviz.simulation.initial_state import InitialState
from schedviz.words import counted, printable


class GateInput(NamedTuple):
    """An input, with its cluster and its files as a report names them."""

    bundle: Bundle
    cluster: Cluster
    files: list[Input]

    @classmethod
    def of(
        cls,
        bundle: Bundle,
        paths: Iterable[str],
        digests: Iterable[tuple[str, str]],
        cluster_name: str | None,
        max_age: timedelta | None,
    ) -> Self:
        """Raises InputError if the dump is older than `max_age`."""
        captured = capture_time(bundle)
        if max_age is not None:
            _refuse_if_older(captured, max_age)
        files = [entry.origin.file for entry in bundle.entries if isinstance(entry.object, Node)]
        name = printable(cluster_name or _path_of(files, paths))
        inputs = [Input(printable(file), digest) for file, digest in digests]
        return cls(bundle, Cluster(name, captured, len(files)), inputs)


def check_report(
    initial: InitialState,
    given: GateInput,
    waived: Collection[str],
    progress: ShowProgress = lambda doing, done, total: None,
) -> GateReport:
    execution = Execution(initial, wants_trace=lambda pod: False)
    tried = []
    meter = ProgressMeter(execution)
    for each in meter:
        tried.append(GateDecision.of(each))
        progress(meter.reading.doing, meter.reading.tried, meter.reading.total)
    risks = added_risks(execution.simulation)
    return gate_report(execution.summary, tried, given.cluster, given.files, waived, risks)


def _path_of(files: list[str], paths: Iterable[str]) -> str:
    """The path, as it was typed, that the first of the nodes' files is under."""
    if not files:
        return "of node pools"
    return next((path for path in paths if files[0].startswith(path.rstrip("/"))), files[0])


def _refuse_if_older(captured: datetime | None, max_age: timedelta) -> None:
    if captured is None:
        raise InputError(
            "--max-age needs a dump, and nothing in the input was observed in a cluster"
        )
    age = datetime.now(UTC) - captured
    if age > max_age:
        minutes = int(age.total_seconds() // 60)
        old = counted(age.days, "day") if age.days > 1 else f"{minutes // 60}h{minutes % 60:02}m"
        raise InputError(
            f"the dump is from {captured:%Y-%m-%d %H:%M} UTC, {old} ago, which is older than "
            "--max-age allows. Take a new one with `schedviz snapshot`"
        )
