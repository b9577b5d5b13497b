"""From uploaded files to a stored scenario with a queued run. Pages and the API both come here."""

from collections.abc import Iterable, Iterator

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction

from schedviz.accounts.models import Membership
from schedviz.analysis.loading import load
from schedviz.clusters.models import Cluster
from schedviz.clusters.storing import create_cluster
from schedviz.kube.bundle import BUNDLE_FORMAT, Bundle
from schedviz.kube.config import KubeSchedulerConfiguration
from schedviz.kube.sources import Source, SourceReader
from schedviz.scenarios.lifecycle import queue_run
from schedviz.scenarios.models import Revision, Run, Scenario
from schedviz.simulation.world import World

PASTED = "pasted text"


def sources_from(files: Iterable[UploadedFile], pasted: str = "") -> Iterator[Source]:
    reader = SourceReader()
    for file in files:
        assert file.file
        yield from reader.read(file.name or "upload", file.file)
    if pasted.strip():
        yield Source(PASTED, pasted.removeprefix("\ufeff"))


def create_scenario(
    member: Membership,
    name: str,
    sources: Iterable[Source],
    cluster: Cluster | None = None,
    description: str = "",
    is_example: bool = False,
) -> Run:
    """Without a stored `cluster`, the files become one. Raises InputError, and then stores nothing."""
    bundle = load(sources)
    World(cluster.load().overlaid_with(bundle) if cluster else bundle)
    files = _file_names(bundle)
    name = name or ", ".join(files)[:200]
    with transaction.atomic():
        additions = bundle if cluster else bundle.where(lambda entry: entry.is_instruction)
        cluster = cluster or create_cluster(
            member.team, name, bundle.where(lambda entry: not entry.is_instruction)
        )
        scenario = Scenario.objects.create(
            team=member.team, name=name, description=description, is_example=is_example
        )
        return _add_revision(scenario, member, cluster, additions, files)


def revise(scenario: Scenario, member: Membership, sources: Iterable[Source]) -> Run:
    """Lay files over the latest revision. A configuration among them replaces the earlier one."""
    bundle, latest = load(sources), scenario.revisions.latest("number")
    earlier = latest.load_additions()
    if bundle.configuration:
        earlier = earlier.where(
            lambda entry: not isinstance(entry.object, KubeSchedulerConfiguration)
        )
    additions = earlier.overlaid_with(bundle)
    World(latest.cluster.load().overlaid_with(additions))
    with transaction.atomic():
        return _add_revision(scenario, member, latest.cluster, additions, _file_names(bundle))


@transaction.atomic
def delete_scenario(scenario: Scenario) -> None:
    """Its clusters go with it, unless another scenario uses them."""
    clusters = list(scenario.revisions.values_list("cluster", flat=True))
    scenario.delete()
    Cluster.objects.filter(pk__in=clusters, revisions=None).delete()


def _file_names(bundle: Bundle) -> list[str]:
    return list(dict.fromkeys(entry.origin.file for entry in bundle.entries))


def _add_revision(
    scenario: Scenario, member: Membership, cluster: Cluster, additions: Bundle, files: list[str]
) -> Run:
    Scenario.objects.select_for_update().get(pk=scenario.pk)  # Numbers are given out in turn.
    revision = Revision.objects.create(
        scenario=scenario,
        number=scenario.revisions.count() + 1,
        cluster=cluster,
        additions=BUNDLE_FORMAT.pack(additions),
        files=files,
        author=member.user,
    )
    return queue_run(revision)
