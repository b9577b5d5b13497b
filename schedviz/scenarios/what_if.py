"""Asks "what if" of a stored cluster: a scenario of one step, to compare with the cluster as it is."""

import json
from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from schedviz import allowance
from schedviz.accounts.models import Membership
from schedviz.analysis.loading import load
from schedviz.clusters.catalogs import catalog_for, with_catalog
from schedviz.clusters.models import Cluster
from schedviz.clusters.reports import has_outdated_report
from schedviz.clusters.storing import create_cluster
from schedviz.inputs.bundle import Bundle, Entry
from schedviz.inputs.sources.files import Source
from schedviz.kube.errors import Origin
from schedviz.kube.kinds import ClusterObject
from schedviz.scenarios.as_it_is import configuration_of, name_as_it_is, plays_alike
from schedviz.scenarios.intake import (
    Plan,
    Upload,
    add_revision,
    create_scenario,
    latest_run,
    plan_scenario,
)
from schedviz.scenarios.models import Revision, Run
from schedviz.scenarios.runs import queue_run
from schedviz.simulation.dry_run import prepare

BUILT_POOLS = "node pools"  # Stands for a file's name, in what the pool form makes.

_REVISIONS_SEARCHED = 50


def plan_step(
    member: Membership,
    cluster: Cluster,
    title: str,
    step: dict[str, Any] | None,
    upload: Upload | None = None,
) -> Plan:
    """Under the configuration and release that came with the cluster, unless `upload` has its own.

    With no step, only what `upload` brings differs. Raises InputError.
    """
    upload = upload or Upload(Bundle())
    bundle = configuration_of(cluster).revised_by(upload.bundle)
    if step is not None:
        document = {"apiVersion": "schedviz/v1", "kind": "Scenario", "steps": [step]}
        bundle = bundle.overlaid_with(load([Source(title, json.dumps(document))]))
    whole = Upload(bundle, upload.digests, upload.kubernetes, upload.feature_gates)
    store_scenario = plan_scenario(member, f"{title} in {cluster.name}"[:200], whole, cluster)
    baseline = baseline_of(cluster, member)

    @transaction.atomic
    def store() -> Run:
        run = store_scenario()
        run.baseline = baseline
        run.save(update_fields=["baseline"])
        return run

    return store


def baseline_of(cluster: Cluster, member: Membership) -> Run:
    """A run of the cluster as it is. One is queued if there is none that says what is stuck."""
    revision = revision_as_it_is(cluster)
    if not revision:
        upload = Upload(configuration_of(cluster))
        return create_scenario(member, name_as_it_is(cluster), upload, cluster)
    run = latest_run(revision)
    if run and (run.is_active or not (run.predates_stuck or has_outdated_report(cluster))):
        return run
    return queue_run(revision)


def revision_as_it_is(cluster: Cluster) -> Revision | None:
    """The first that adds nothing to the cluster, and has its release and today's catalog."""
    configuration = configuration_of(cluster)
    revisions = cluster.revisions.filter(catalog=catalog_for(cluster)).order_by("created_at")
    searched = revisions[:_REVISIONS_SEARCHED]
    return next(
        (each for each in searched if plays_alike(each.load_additions(), configuration)), None
    )


def nearest_run(cluster: Cluster, runs: QuerySet[Run]) -> Run | None:
    """Of these runs, the latest of the cluster as it is. Failing that, the first on the cluster."""
    on_it = runs.filter(revision__cluster=cluster).only("pk").order_by("created_at")
    return on_it.filter(revision=revision_as_it_is(cluster)).last() or on_it.first()


def add_to_cluster(
    revision: Revision, member: Membership, objects: Sequence[ClusterObject], source: str
) -> Run:
    """The objects take the place of any that came from `source` before. Raises InputError.

    A cluster never changes, so the new revision gets a new one.
    """
    added = Bundle(tuple(Entry(each, Origin(source)) for each in objects))
    old = revision.cluster
    bundle = old.load().where(lambda entry: entry.origin.file != source).overlaid_with(added)
    additions = revision.load_additions()
    allowance.if_enough(prepare, with_catalog(bundle.overlaid_with(additions), catalog_for(old)))
    with transaction.atomic():
        cluster = create_cluster(member.team, old.name, bundle, old.digests, additions, old)
        whole = Upload(additions, revision.digests)
        return queue_run(add_revision(revision.scenario, member, cluster, whole, [source]))
