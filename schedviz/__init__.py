"""Explains Kubernetes scheduling. The public API is `__all__` here, and `schedviz.plugins`.

Each function returns what its command prints with `-o json`, and raises InputError where that
exits 2. Its keyword arguments are the command's options. An input is a path, YAML or JSON as text or
bytes, an open file, an object as a dict or as a model of the Kubernetes client, or a list of these.
"""

# Each function imports what it needs, so that importing any part of schedviz does not load the engine.

import os
from collections.abc import Collection, Iterable, Mapping
from datetime import UTC, datetime, timedelta
from typing import IO, TYPE_CHECKING, Any, Literal, Protocol

from schedviz.kube.errors import InputError

if TYPE_CHECKING:
    from schedviz.inputs.bundle import Bundle
    from schedviz.simulation.initial_state import InitialState

__all__ = ["InputError", "__version__", "capacity", "check", "diff", "explain", "sweep"]
__version__ = "0.1.0"


class _Model(Protocol):
    def to_dict(self) -> Any: ...


_Input = str | os.PathLike[str] | bytes | IO[Any] | Mapping[str, Any] | _Model | Iterable["_Input"]
_Gates = Mapping[str, bool] | str | None


def explain(
    *inputs: _Input,
    pod: str | None = None,
    brief: bool = False,
    allow_extenders: Collection[str] = (),
    namespace: str = "",
    fixes: bool = False,
    node: str | None = None,
    workload: str | None = None,
    kubernetes: str | None = None,
    feature_gates: _Gates = None,
) -> dict[str, Any]:
    """Say why workloads are not running, and why each pod goes where it does.

    `pod` (NS/NAME) or `workload` (KIND/NS/NAME) narrows the report, and `node` asks why that pod did
    not go there. `brief` leaves out the nodes, and `fixes` finds and tries fixes.
    """
    import json

    from schedviz.analysis.report.json_report import Selection, report_for

    initial = _prepared(_loaded(inputs, namespace), kubernetes, feature_gates, allow_extenders)
    _, pieces = report_for(initial, Selection(pod, brief, node, fixes, workload, namespace))
    report: dict[str, Any] = json.loads(b"".join(pieces))
    return report


def check(
    *inputs: _Input,
    waive: Collection[str] = (),
    max_age: timedelta | None = None,
    cluster_name: str | None = None,
    namespace: str = "",
    kubernetes: str | None = None,
    feature_gates: _Gates = None,
    allow_extenders: Collection[str] = (),
) -> dict[str, Any]:
    """Say whether a change makes the cluster worse: `result` is Passed, Failed or Inconclusive.

    `waive` has the codes of notices to accept. A dump that is older than `max_age` is refused.
    """
    from schedviz.analysis.commands.check import GateInput, check_report
    from schedviz.analysis.loading import load
    from schedviz.inputs.sources.arguments import is_path, sources_of
    from schedviz.inputs.sources.digests import DigestingReader

    reader = DigestingReader()
    bundle = load(sources_of(inputs, reader), namespace)
    paths = map(str, filter(is_path, inputs))
    given = GateInput.of(bundle, paths, reader.digests, cluster_name, max_age)
    initial = _prepared(bundle, kubernetes, feature_gates, allow_extenders)
    return _as_plain(check_report(initial, given, _several(waive)))


def diff(
    *inputs: _Input,
    before: _Input | None = None,
    after: _Input | None = None,
    before_kubernetes: str | None = None,
    after_kubernetes: str | None = None,
    before_feature_gates: _Gates = None,
    after_feature_gates: _Gates = None,
    namespace: str = "",
    kubernetes: str | None = None,
    feature_gates: _Gates = None,
    allow_extenders: Collection[str] = (),
) -> dict[str, Any]:
    """Compare two runs: `differs` says whether they end differently.

    Both runs have `inputs`, and the arguments named before and after are for one run only.
    With none of those, give two inputs: the whole of the first run's, and of the second's.
    """
    from schedviz.analysis.commands.diff import ReleaseOptions, diff_report
    from schedviz.analysis.loading import load
    from schedviz.inputs.bundle import Bundle
    from schedviz.inputs.sources.arguments import sources_in

    shared = ReleaseOptions(kubernetes, _gates(feature_gates))
    first = ReleaseOptions(before_kubernetes, _gates(before_feature_gates))
    second = ReleaseOptions(after_kubernetes, _gates(after_feature_gates))
    if before is None and after is None and not any((*first, *second)):
        if len(inputs) != 2:
            raise InputError(
                "give two inputs, or shared ones with before, after or after_kubernetes"
            )
        before, after = inputs
        inputs = ()
    if not inputs and (before is None or after is None):
        raise InputError("give an input that both runs share, or both before and after")
    common = _loaded(inputs, namespace) if inputs else Bundle()
    old, new = (
        common if own is None else common.revised_by(load(sources_in(own, name), namespace))
        for name, own in (("before", before), ("after", after))
    )
    return _as_plain(diff_report(old, new, shared, first, second, _several(allow_extenders)))


def capacity(
    *inputs: _Input,
    pod: str | None = None,
    workload: str | None = None,
    like: str | None = None,
    namespace: str = "",
    kubernetes: str | None = None,
    feature_gates: _Gates = None,
    allow_extenders: Collection[str] = (),
) -> dict[str, Any]:
    """Count what more would fit, or the nodes that are needed. Give one of three arguments.

    `pod` (NS/NAME) counts its copies, and `workload` (KIND/NS/NAME) its further replicas.
    `like` names a node, and counts those like it that the Pending pods need.
    """
    from schedviz.analysis.commands.capacity import capacity_report
    from schedviz.simulation.finished_run import FinishedRun

    if sum(map(bool, (pod, workload, like))) != 1:
        raise InputError("give one of pod, workload and like")
    initial = _prepared(_loaded(inputs, namespace), kubernetes, feature_gates, allow_extenders)
    report = capacity_report(FinishedRun.of(initial), pod, workload, like, namespace)
    return _as_plain(report | initial.choice.as_fields())


def sweep(
    *inputs: _Input,
    only: Literal["zones", "nodes"] | None = None,
    fixes: bool = False,
    risk: str | None = None,
    baseline: _Input | None = None,
    accept: _Input | None = None,
    namespace: str = "",
    kubernetes: str | None = None,
    feature_gates: _Gates = None,
    allow_extenders: Collection[str] = (),
) -> dict[str, Any]:
    """Fail each zone and drain each node, one at a time, and give the `risks` by root cause.

    `fixes` proves fixes for the worst risks, or for those whose id matches `risk`. A risk is not new
    if it is in `baseline`, an earlier sweep's report, or in `accept`, a list of accepted risks.
    """
    from schedviz.analysis.commands import sweep as command
    from schedviz.inputs.sources.arguments import sources_in
    from schedviz.simulation.finished_run import FinishedRun

    if only and only not in command.ACTIONS:
        raise InputError('only must be "zones" or "nodes"')
    earlier = accepted = None
    if baseline is not None:
        earlier = command.baseline_in(sources_in(baseline, "baseline"), "baseline")
    if accept is not None:
        accepted = command.accepted_in(sources_in(accept, "accept"), "accept")
    options = command.SweepOptions(only, fixes, risk, earlier, accepted)
    initial = _prepared(_loaded(inputs, namespace), kubernetes, feature_gates, allow_extenders)
    report, _ = command.sweep_report(FinishedRun.of(initial), options, datetime.now(UTC).date())
    return _as_plain(report | initial.choice.as_fields())


def _loaded(inputs: Iterable[_Input], namespace: str) -> "Bundle":
    from schedviz.analysis.loading import load
    from schedviz.inputs.sources.arguments import sources_of

    return load(sources_of(inputs), namespace)


def _prepared(
    bundle: "Bundle", kubernetes: str | None, gates: _Gates, allow_extenders: Collection[str]
) -> "InitialState":
    from schedviz.inputs.release_choice import on_release
    from schedviz.simulation.dry_run import prepare

    return prepare(on_release(bundle, kubernetes, _gates(gates)), _several(allow_extenders))


def _gates(written: _Gates) -> dict[str, bool]:
    from schedviz.kube.releases.gates import read_gates

    return read_gates(written or "")


def _several(given: Collection[str]) -> Collection[str]:
    """One string is one value, and not its letters."""
    return [given] if isinstance(given, str) else given


def _as_plain(report: object) -> dict[str, Any]:
    """As the command's JSON reads back, so with lists for tuples and text for times."""
    import msgspec

    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(report))
    return plain
