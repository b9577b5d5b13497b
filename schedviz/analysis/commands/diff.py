"""What `diff` works out."""

from collections.abc import Collection
from typing import NamedTuple

from schedviz.analysis.comparison import Comparison, compare, side_of
from schedviz.analysis.comparison.inputs import input_changes
from schedviz.inputs.bundle import Bundle
from schedviz.inputs.release_choice import on_release
from schedviz.kube.releases.gates import Gates
from schedviz.simulation.dry_run import prepare


class ReleaseOptions(NamedTuple):
    """The release and the feature gates that a user asks for, for one run or for both."""

    kubernetes: str | None
    feature_gates: Gates | None

    def over(self, shared: "ReleaseOptions") -> "ReleaseOptions":
        gates = {**(shared.feature_gates or {}), **(self.feature_gates or {})}
        return ReleaseOptions(self.kubernetes or shared.kubernetes, gates)


def diff_report(
    before: Bundle,
    after: Bundle,
    shared_release: ReleaseOptions,
    before_release: ReleaseOptions,
    after_release: ReleaseOptions,
    allowed_extenders: Collection[str],
) -> Comparison:
    """Raises InputError."""
    old = on_release(before, *before_release.over(shared_release))
    new = on_release(after, *after_release.over(shared_release))
    return compare(
        side_of(prepare(old, allowed_extenders)),
        side_of(prepare(new, allowed_extenders)),
        input_changes(old, new),
    )
