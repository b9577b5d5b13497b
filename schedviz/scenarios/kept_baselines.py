"""Keeps a cluster's run as it is while other runs are compared with it, though its scenario goes.

Such a run holds nothing but the cluster, which stays anyway.
"""

from django.db.models import Q, QuerySet

from schedviz.accounts.models import Team
from schedviz.scenarios.as_it_is import adds_nothing, name_as_it_is
from schedviz.scenarios.models import Revision, Run, Scenario


def keep_baselines(doomed: Scenario) -> None:
    """Moves those of its runs to scenarios of their own. Call this inside a transaction."""
    others = Run.objects.filter(revision__scenario__team=doomed.team).exclude(
        revision__scenario=doomed
    )
    baselines = Run.objects.filter(revision__scenario=doomed, pk__in=others.values("baseline"))
    for revision in Revision.objects.filter(pk__in=baselines.values("revision")):
        cluster = revision.cluster
        is_asked_for = doomed.name == name_as_it_is(cluster)  # Or it could never be deleted.
        is_in_use = others.filter(revision__cluster=cluster).exists()
        if is_in_use and not is_asked_for and adds_nothing(revision.load_additions(), cluster):
            _move(baselines.filter(revision=revision), revision)


def unneeded_baselines(team: Team) -> QuerySet[Scenario]:
    """The kept ones that no run is compared with any more, and that nobody has since worked in."""
    kept = team.scenarios.filter(is_kept_baseline=True)
    compared = Run.objects.filter(baseline__revision__scenario__in=kept)
    is_worked_in = Q(number__gt=1) | Q(studies__isnull=False) | Q(scenario__reviews__isnull=False)
    is_worked_in |= Q(runs__reviews_against__isnull=False)
    worked_in = Revision.objects.filter(is_worked_in, scenario__in=kept)
    return kept.exclude(pk__in=compared.values("baseline__revision__scenario")).exclude(
        pk__in=worked_in.values("scenario")
    )


def _move(runs: QuerySet[Run], revision: Revision) -> None:
    cluster = revision.cluster
    scenario = Scenario.objects.create(
        team=cluster.team,
        name=name_as_it_is(cluster),
        description="This run of the cluster is kept for as long as others are compared with it.",
        is_kept_baseline=True,
    )
    copy = Revision.objects.create(
        scenario=scenario,
        number=1,
        cluster=cluster,
        additions=revision.additions,
        release=revision.release,
        catalog=revision.catalog,
        digests=cluster.digests,
        author=revision.author,
    )
    for run in runs.only("pk"):
        run.share_links.all().delete()
        Run.objects.filter(pk=run.pk).update(revision=copy)
