"""From uploaded files to a stored scenario with a queued run. Pages and the API both come here."""

import hashlib
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

import msgspec
from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import Q
from msgspec.structs import replace

from schedviz import allowance
from schedviz.accounts.models import Membership
from schedviz.analysis.editing.draft import Edit
from schedviz.analysis.editing.earlier_steps import with_later_files
from schedviz.analysis.loading import load
from schedviz.clusters.catalogs import ORIGIN, catalog_for, catalog_of, pin_catalog, with_catalog
from schedviz.clusters.models import Cluster
from schedviz.clusters.storing import create_cluster
from schedviz.inputs.bundle import BUNDLE_FORMAT, Bundle
from schedviz.inputs.release_choice import choice_for, on_release
from schedviz.inputs.sources.digests import DigestingReader
from schedviz.inputs.sources.files import Source
from schedviz.inputs.sources.layouts import is_hidden
from schedviz.kube.errors import InputError
from schedviz.kube.instances import InstanceCatalog
from schedviz.kube.releases.gates import Gates
from schedviz.scenarios import loaded_clusters
from schedviz.scenarios.loaded_clusters import with_release
from schedviz.scenarios.models import Revision, Run, Scenario
from schedviz.scenarios.runs import queue_run
from schedviz.simulation.dry_run import prepare
from schedviz.words import listed

PASTED = "pasted text"
EDITED = "edit of revision"
_HARD_TO_READ = "Unpack what is tightly packed, and write out what YAML aliases stand for."

Digests = Sequence[Sequence[str]]
# Stores, in one transaction, what has been checked. Checking is slow, so it holds no lock.
Plan = Callable[[], Run]


class Upload:
    """Files and pasted text, read and pruned, and any release that was chosen with them."""

    def __init__(
        self,
        bundle: Bundle,
        digests: Digests = (),
        kubernetes: str = "",
        feature_gates: Gates | None = None,
    ) -> None:
        self.bundle = bundle
        self.digests = [list(each) for each in digests]
        self.kubernetes = kubernetes
        self.feature_gates = feature_gates

    def on(self, kubernetes: str, feature_gates: Gates | None) -> "Upload":
        return Upload(self.bundle, self.digests, kubernetes, feature_gates)

    @classmethod
    def of(
        cls,
        files: Iterable[UploadedFile],
        pasted: str = "",
        namespace: str = "",
        folder: Iterable[tuple[str, UploadedFile]] = (),
    ) -> "Upload":
        """Reads an upload. `folder` has paths and files, not all of them manifests. Raises InputError."""
        reader = DigestingReader()

        def sources() -> Iterator[Source]:
            for path, file in sorted(folder, key=lambda each: each[0].split("/")):
                if file.file and not is_hidden(path.split("/")):
                    yield from reader.read(path, file.file, named_by_user=False)
            for file in files:
                assert file.file
                yield from reader.read(file.name or "upload", file.file)
            if pasted.strip():
                yield from reader.read(PASTED, io.BytesIO(pasted.encode(errors="replace")))

        try:
            return cls(load(sources(), namespace), reader.digests)
        except allowance.OverAllowance as error:
            raise InputError(f"{error} {_HARD_TO_READ}") from None

    @property
    def file_names(self) -> list[str]:
        """As they were given: an archive or a folder, and not its members."""
        files = (entry.origin.file for entry in self.bundle.entries)
        given = [name.partition("/")[0] for name, _ in self.digests]
        return list(dict.fromkeys(given or files))


def create_scenario(
    member: Membership, name: str, upload: Upload, cluster: Cluster | None = None, **fields: object
) -> Run:
    return plan_scenario(member, name, upload, cluster, **fields)()


def plan_scenario(
    member: Membership, name: str, upload: Upload, stored: Cluster | None = None, **fields: object
) -> Plan:
    """Without a `stored` cluster, the files become one. Raises InputError.

    A stored cluster's scheduler configuration holds, unless the files have their own.
    """
    if stored:
        configured = Bundle(stored.load_configuration().entries).revised_by(upload.bundle)
        bundle = with_release(stored, configured, upload.kubernetes, upload.feature_gates)
        _check(stored, bundle)
    else:
        bundle = on_release(upload.bundle, upload.kubernetes, upload.feature_gates)
        catalog = None if bundle.of(InstanceCatalog) else catalog_of(member.team)
        whole = with_catalog(bundle, catalog)
        initial = allowance.if_enough(prepare, whole, settings.ALLOWED_EXTENDERS)
    name = name or ", ".join(upload.file_names)[:200]

    @transaction.atomic
    def store() -> Run:
        additions = bundle
        cluster = stored
        if not cluster:
            instructions = bundle.where(lambda entry: entry.is_instruction)
            additions = Bundle(instructions.entries, release=bundle.release)
            objects = upload.bundle.where(lambda entry: not entry.is_instruction)
            cluster = create_cluster(member.team, name, objects, upload.digests, additions)
            transaction.on_commit(partial(cluster.keep, objects))
            if initial:
                keep = partial(loaded_clusters.keep, cluster, additions, catalog, initial)
                transaction.on_commit(keep)
        scenario = Scenario.objects.create(team=member.team, name=name, **fields)
        digests = [
            *cluster.digests,
            *(each for each in upload.digests if each not in cluster.digests),
        ]
        revision = add_revision(
            scenario, member, cluster, Upload(additions, digests), upload.file_names
        )
        return queue_run(revision)

    return store


def _check(cluster: Cluster, additions: Bundle) -> None:
    """Raises InputError. What takes too long to find here fails the run instead."""
    catalog = catalog_for(cluster, additions)
    allowance.if_enough(loaded_clusters.initial_state_of, cluster, additions, catalog)


def revise(
    scenario: Scenario,
    member: Membership,
    upload: Upload,
    base: Revision | None = None,
    seen: int | None = None,
) -> Run:
    return plan_revision(scenario, member, upload, base, seen)()


def plan_revision(
    scenario: Scenario,
    member: Membership,
    upload: Upload,
    base: Revision | None = None,
    seen: int | None = None,
) -> Plan:
    """Lay files over `base`, by default the latest. They win over its configuration and its steps.

    It keeps the base's release, unless the upload or a Scenario in it says otherwise.
    The plan raises MovedOnError if someone else made a revision after `seen`, by default the base.
    """
    newest = scenario.revisions.latest("number")
    base = base or newest
    revised = with_later_files(base.cluster.browse(), base.load_additions(), upload.bundle)
    additions = with_release(base.cluster, revised, upload.kubernetes, upload.feature_gates)
    _check(base.cluster, additions)
    whole = Upload(additions, [*base.digests, *upload.digests])
    files = upload.file_names or [_what_else_is_new(upload, additions)]

    @transaction.atomic
    def store() -> Run:
        revision = add_revision(scenario, member, base.cluster, whole, files)
        later = scenario.revisions.filter(number__gt=base.number if seen is None else seen)
        unknown = ~Q(author=member.user) | Q(number__gt=newest.number)  # Or made just now.
        theirs = later.filter(unknown).exclude(pk=revision.pk).order_by("-number").first()
        if theirs:
            raise MovedOnError(theirs)
        return queue_run(revision, latest_run(base))

    return store


def _what_else_is_new(upload: Upload, additions: Bundle) -> str:
    """What stands for a file's name in a revision that adds none."""
    if upload.kubernetes or upload.feature_gates is not None:
        return choice_for(additions).as_played().title[:200]
    return ORIGIN


class MovedOnError(Exception):
    """The scenario has a revision that the user has not been told of."""

    def __init__(self, theirs: Revision) -> None:
        who = theirs.author.display_name if theirs.author else "Someone"
        super().__init__(f"{who} has made revision {theirs.number}, from {listed(theirs.files)}.")
        self.number = theirs.number


def store_edit(base: Revision, member: Membership, text: str, edit: Edit, latest: int) -> Run:
    """`latest` is the newest revision that the user knows of. Raises MovedOnError."""
    assert edit.additions is not None
    digest = [edit_name(base), hashlib.sha256(text.encode(errors="replace")).hexdigest()]
    upload = Upload(edit.additions, [*base.digests, digest])
    with transaction.atomic():
        cluster = base.cluster
        if edit.cluster is not None:
            cluster = create_cluster(
                member.team, cluster.name, edit.cluster, upload.digests, edit.additions, cluster
            )
        revision = add_revision(base.scenario, member, cluster, upload, [edit_name(base)])
        if revision.number != latest + 1:
            raise MovedOnError(base.scenario.revisions.exclude(pk=revision.pk).latest("number"))
        return queue_run(revision, latest_run(base))


def edit_name(base: Revision) -> str:
    """What stands for a file's name. Nothing in `base` can have come from one of that name."""
    return f"{EDITED} {base.number}"


def latest_run(revision: Revision) -> Run | None:
    """The revision's newest run that has a result, or may yet have one."""
    runs = revision.runs.filter(status__in=(*Run.ACTIVE, Run.Status.SUCCEEDED))
    return runs.only("pk", "revision").order_by("-created_at").first()


def add_revision(
    scenario: Scenario, member: Membership, cluster: Cluster, additions: Upload, files: list[str]
) -> Revision:
    """Stores the scenario's next revision. Call this inside a transaction."""
    assert additions.bundle.release
    catalog = pin_catalog(cluster, additions.bundle)  # It waits for a deletion that is under way.
    Scenario.objects.select_for_update().get(pk=scenario.pk)  # Numbers are given out in turn.
    return Revision.objects.create(
        scenario=scenario,
        number=scenario.revisions.count() + 1,
        cluster=cluster,
        additions=BUNDLE_FORMAT.pack(replace(additions.bundle, release=None)),
        release=msgspec.to_builtins(additions.bundle.release),
        catalog=catalog,
        files=files,
        digests=additions.digests,
        author=member.user,
    )
