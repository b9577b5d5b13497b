"""A cluster as it is: with the scheduler configuration and release that came with it, and no more."""

from contextlib import suppress

from schedviz.clusters.models import Cluster, TeamCatalog
from schedviz.clusters.reports import write_report
from schedviz.inputs.bundle import Bundle
from schedviz.inputs.release_choice import release_of
from schedviz.jobs.leases import Lease
from schedviz.kube.errors import InputError
from schedviz.scenarios.loaded_clusters import execution_of, with_release

_DECISIONS_BETWEEN_CHECKS = 500  # Of whether the job was cancelled.


def configuration_of(cluster: Cluster) -> Bundle:
    """The additions of a revision that adds nothing."""
    configuration = cluster.load_configuration()
    return configuration if configuration.release else with_release(cluster, configuration)


def name_as_it_is(cluster: Cluster) -> str:
    """For a scenario that only gives the cluster's what-ifs a run to compare with."""
    return f"{cluster.name}, as it is"[:200]


def adds_nothing(additions: Bundle, cluster: Cluster) -> bool:
    return plays_alike(additions, configuration_of(cluster))


def plays_alike(one: Bundle, other: Bundle) -> bool:
    return one.entries == other.entries and release_of(one) == release_of(other)


def run_for_its_report(cluster: Cluster, catalog: TeamCatalog | None, lease: Lease) -> None:
    """For a job whose own run has additions. One that only adds steps resumes from this."""
    additions = configuration_of(cluster)
    # A cluster may be usable only with what a revision adds, and then it gets no report.
    with suppress(InputError), execution_of(cluster, additions, catalog) as execution:
        for decision in execution:
            if decision.index % _DECISIONS_BETWEEN_CHECKS == 0:
                lease.update()
        write_report(cluster, catalog, execution, execution.replica_counts)
