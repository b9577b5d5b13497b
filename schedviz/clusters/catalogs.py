"""A team's catalog of instance types: storing it, and adding it to an input that brings none."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import QuerySet

from schedviz.accounts.deletions import count_deletion
from schedviz.accounts.models import Membership, Team
from schedviz.clusters.models import Cluster, TeamCatalog
from schedviz.inputs.bundle import BUNDLE_FORMAT, Bundle, Entry
from schedviz.inputs.catalogs.building import build_catalog
from schedviz.inputs.sources.files import SourceReader
from schedviz.inputs.writing.yaml_writer import catalog_as_yaml
from schedviz.kube.errors import InputError, Origin
from schedviz.kube.instances import InstanceCatalog
from schedviz.words import printable

CURRENCY = "^[A-Za-z]{3}$"
ORIGIN = "the team's catalog"  # What stands for its file's name in a run.


class CatalogUpload(NamedTuple):
    """Uploaded files, read as one catalog."""

    document: InstanceCatalog
    files: list[str]
    warnings: list[str]
    sha256: str = ""


def read_upload(
    files: Sequence[UploadedFile], region: str = "", currency: str = ""
) -> CatalogUpload:
    """Takes all that `schedviz catalog` does. Raises InputError."""
    if not files:
        raise InputError("choose a file")
    reader = SourceReader()
    given = [(printable(each.name or "upload"), each.file) for each in files if each.file]
    sources = (source for name, file in given for source in reader.read(name, file))
    built = build_catalog(sources, region, currency.upper())
    sha256 = hashlib.sha256(catalog_as_yaml(built.catalog).encode()).hexdigest()
    return CatalogUpload(built.catalog, [name for name, _ in given], list(built.notes), sha256)


def catalog_of(team: Team) -> TeamCatalog | None:
    return _current().filter(team=team).first()


def catalog_for(cluster: Cluster, additions: Bundle | None = None) -> TeamCatalog | None:
    """The one that a new run of these would get: the team's, unless they bring their own."""
    if cluster.has_catalog or (additions and additions.of(InstanceCatalog)):
        return None
    return _current().filter(team=cluster.team_id).first()


def is_todays(catalog_id: UUID | None, cluster: Cluster) -> bool:
    """Whether that is the one that a new run of the cluster would get. None stands for no catalog."""
    if cluster.has_catalog:
        return True
    return (
        catalog_id == _current().filter(team=cluster.team_id).values_list("pk", flat=True).first()
    )


def pin_catalog(cluster: Cluster, additions: Bundle) -> TeamCatalog | None:
    """As `catalog_for`, and it cannot be deleted before this transaction ends."""
    list(Team.objects.filter(pk=cluster.team_id).select_for_update(no_key=True).values("pk"))
    return catalog_for(cluster, additions)


def with_catalog(bundle: Bundle, catalog: TeamCatalog | None) -> Bundle:
    return bundle.with_catalog(catalog.load()) if catalog else bundle


@transaction.atomic
def store_catalog(member: Membership, upload: CatalogUpload) -> TeamCatalog:
    """It takes the place of the team's last, for new revisions and studies."""
    remove_catalog(member.team)
    types = upload.document.instance_types
    return TeamCatalog.objects.create(
        team=member.team,
        content=BUNDLE_FORMAT.pack(Bundle((Entry(upload.document, Origin(ORIGIN)),))),
        sha256=upload.sha256,
        files=upload.files,
        warnings=upload.warnings,
        type_count=len(types),
        priced_count=sum(each.has_price for each in types),
        author=member.user,
    )


@transaction.atomic
def remove_catalog(team: Team) -> None:
    count_deletion(team.pk)
    team.catalogs.update(is_current=False)
    delete_unused_catalogs()


def delete_unused_catalogs() -> None:
    """One that was replaced or removed lasts as long as something that was made with it."""
    unused = TeamCatalog.objects.filter(is_current=False, revisions=None, studies=None)
    unused.only("pk").delete()


def _current() -> QuerySet[TeamCatalog]:
    # With its content, since it may be replaced and deleted before that is needed.
    return TeamCatalog.objects.filter(is_current=True).select_related("author")
