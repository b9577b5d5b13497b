"""Scenarios, their revisions, and what workers compute about them: runs and studies."""

import uuid
from functools import cached_property

import msgspec
from django.db import models
from django.urls import NoReverseMatch, reverse
from msgspec.structs import replace

from schedviz.accounts.models import Team, User
from schedviz.analysis.stuck.stops import PENDING_STAGES, Stage
from schedviz.clusters.catalogs import is_todays, with_catalog
from schedviz.clusters.models import Cluster, TeamCatalog
from schedviz.clusters.reports import id_in
from schedviz.inputs.bundle import BUNDLE_FORMAT, Bundle
from schedviz.jobs.models import Job
from schedviz.kube.instances import InstanceCatalog
from schedviz.kube.releases.choice import ReleaseChoice
from schedviz.scheduler.cycle.attempt import Outcome
from schedviz.words import printable

LARGE_CLUSTER = 10_000  # Nodes and pods together.


class Scenario(models.Model):
    """A team's named series of revisions."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    team = models.ForeignKey(Team, models.CASCADE, related_name="scenarios")
    name = models.CharField(max_length=200)
    description = models.TextField(blank=True)
    is_example = models.BooleanField(default=False)
    # It only holds runs of a deleted scenario, for as long as other runs are compared with them.
    is_kept_baseline = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("scenario", args=[self.pk])


class Revision(models.Model):
    """A cluster, the manifests and configuration laid over it, and a release. It never changes."""

    scenario = models.ForeignKey(Scenario, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    cluster = models.ForeignKey(Cluster, models.RESTRICT, related_name="revisions")
    additions = models.BinaryField()
    release = models.JSONField()  # A ReleaseChoice, settled when this was made.
    # The team's when this was made, unless the cluster or the additions have their own.
    catalog = models.ForeignKey(TeamCatalog, models.RESTRICT, null=True, related_name="revisions")
    files = models.JSONField(default=list)  # The names of those that this revision brought.
    digests = models.JSONField(default=list)  # Names and SHA-256s of all the files behind it.
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["scenario", "number"], name="one_revision_a_number")
        ]

    def __str__(self) -> str:
        return f"{self.scenario} (revision {self.number})"

    @property
    def is_large(self) -> bool:
        """Whether its jobs are known from the start to be large."""
        return self.cluster.node_count + self.cluster.pod_count >= LARGE_CLUSTER

    def would_get(self, catalog_id: uuid.UUID | None) -> bool:
        """Whether it would get that of the team's catalogs, or none, if it were made today."""
        return is_todays(catalog_id, self.cluster) or bool(
            self.load_additions().of(InstanceCatalog)
        )

    @cached_property
    def has_old_catalog(self) -> bool:
        return not self.would_get(self.catalog_id)

    @cached_property
    def choice(self) -> ReleaseChoice:
        return msgspec.convert(self.release, ReleaseChoice)

    @property
    def kubernetes(self) -> str:
        """The minor release that it plays."""
        return str(self.choice.release)

    def load_additions(self) -> Bundle:
        """With its release, so that whatever is run of them plays that."""
        return replace(BUNDLE_FORMAT.unpack(self.additions), release=self.choice)

    def load(self) -> Bundle:
        return with_catalog(self.cluster.load().overlaid_with(self.load_additions()), self.catalog)


class RunQuerySet(models.QuerySet["Run"]):
    """Queries for runs."""

    def of(self, team: Team) -> "RunQuerySet":
        """The team's runs, with their bulky fields left to be fetched when used."""
        runs = self.filter(revision__scenario__team=team)
        blocks = ("log", "placement", "timeline", "tally", "replica_counts")
        return runs.select_related("revision__scenario", "revision__cluster").defer(
            *blocks,
            "pending",
            "already_pending",
            "stuck",
            "added_risks",
            "provisioning",
            "node_pool_changes",
            "revision__additions",
        )


class Run(Job):
    """The job of simulating one revision, and the results once it has succeeded."""

    TASK = "schedviz.execute_run"
    WORK = "schedviz.scenarios.runs.compute_run"
    TEAM = "revision__scenario__team"
    CLUSTER = "revision__cluster"

    revision = models.ForeignKey(Revision, models.CASCADE, related_name="runs")
    # The run that this one was made to be compared with.
    baseline = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    pods_to_try = models.PositiveIntegerField(default=0)  # 0 for as long as that is not known.
    pods_tried = models.PositiveIntegerField(default=0)
    fraction_done = models.FloatField(null=True)
    doing = models.TextField(default="")
    pod_count = models.PositiveIntegerField(null=True)  # Those tried that are there at the end.
    summary = models.JSONField(null=True)
    pending = models.JSONField(default=list)
    already_pending = models.JSONField(default=list)
    gone = models.JSONField(default=list)
    notices = models.JSONField(default=list)
    steps = models.JSONField(default=list)
    expectations = models.JSONField(default=list)
    workloads = models.JSONField(default=list)
    disruptions = models.JSONField(default=list)
    node_pools = models.JSONField(default=list)
    provisioning = models.JSONField(default=list)
    cost = models.JSONField(null=True)  # Null if the run is from before prices were known.
    node_pool_changes = models.JSONField(null=True)
    stuck = models.JSONField(null=True)  # Null if the run is from before these were looked for.
    stuck_by_stage = models.JSONField(null=True)  # Their numbers, for lists of runs.
    added_risks = models.JSONField(default=list)  # For the gate to warn of.
    problem_count = models.PositiveIntegerField(default=0)  # What is blocked or not met.
    engine = models.CharField(max_length=64, blank=True)
    log = models.BinaryField(default=b"")
    placement = models.BinaryField(default=b"")
    timeline = models.BinaryField(default=b"")
    tally = models.BinaryField(default=b"")
    replica_counts = models.BinaryField(default=b"")

    objects = RunQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Run of {self.revision}"

    def get_absolute_url(self) -> str:
        return reverse("run", args=[self.pk])

    def node_url(self, name: str) -> str:
        return reverse("run-node", args=[self.pk, name])

    def pod_url(self, key: str) -> str:
        return reverse("run-pod", args=[self.pk, *key.split("/")])

    def workload_url(self, title: str) -> str:
        """From a name such as "Deployment shop/web". Empty if a URL cannot hold that."""
        try:
            return reverse("run-workload", args=[self.pk, *id_in(printable(title))[:3]])
        except NoReverseMatch:
            return ""

    @property
    def pods_expected(self) -> int:
        """At its end, `pods_to_try` counts names, and a StatefulSet gives one to several pods."""
        return self.pods_tried if self.status == self.Status.SUCCEEDED else self.pods_to_try

    @property
    def pods_in_headline(self) -> int:
        """A run that was stored with no placement only knows how many pods were tried."""
        return self.pods_to_try if self.pod_count is None else self.pod_count

    @property
    def predates_stuck(self) -> bool:
        return self.status == self.Status.SUCCEEDED and self.stuck_by_stage is None

    @property
    def stuck_count(self) -> int | None:
        return None if self.stuck_by_stage is None else sum(self.stuck_by_stage.values())

    @property
    def stuck_before_start(self) -> int:
        counts: dict[str, int] = self.stuck_by_stage or {}
        return sum(counts.values()) - counts.get(Stage.CONTAINER, 0)

    @property
    def is_stuck_beyond_pending(self) -> bool:
        """Whether the number of Pending pods would leave something out."""
        return bool(set(self.stuck_by_stage or ()) - {*PENDING_STAGES, Stage.CONTAINER})

    @property
    def has_outage(self) -> bool:
        in_steps = (each for step in self.steps for each in step.get("workloads", ()))
        return any(each["outage"] for each in (*self.disruptions, *in_steps))


class KeptComparison(models.Model):
    """A run's stored comparison with its baseline. Working it out at 5,000 nodes would hold up a page."""

    after = models.OneToOneField(Run, models.CASCADE, primary_key=True, related_name="+")
    before = models.ForeignKey(Run, models.CASCADE, related_name="+")
    content = models.BinaryField()

    def __str__(self) -> str:
        return f"{self.after} against {self.before}"


class Roster(models.Model):
    """The names of the nodes and pods that decisions' traces refer to by number."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="rosters")
    names = models.BinaryField()

    def __str__(self) -> str:
        return f"Roster of {self.run}"


class Decision(models.Model):
    """One attempt to schedule one pod. `report.results.Decision` describes the fields."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="decisions", db_index=False)
    index = models.PositiveIntegerField()
    pod = models.CharField(max_length=512)
    attempt = models.PositiveIntegerField()
    step = models.PositiveIntegerField()
    superseded = models.BooleanField(default=False)  # The pod was tried again later.
    profile = models.TextField()
    outcome = models.CharField(max_length=16, choices=[(o.value, o.value) for o in Outcome])
    node = models.CharField(max_length=253, blank=True)
    tied_with = models.JSONField()
    tied_count = models.PositiveIntegerField()
    message = models.TextField(blank=True)
    recorded_message = models.TextField(blank=True)
    agreement = models.JSONField(null=True)
    answer = models.TextField()
    workload = models.TextField(default="")
    cause = models.TextField(default="")
    decider = models.TextField(default="")
    why = models.JSONField(null=True)
    nearest_miss = models.CharField(max_length=253, blank=True)
    woken_by = models.JSONField(null=True)
    victims = models.JSONField()
    notices = models.JSONField()
    position = models.PositiveIntegerField()
    roster = models.ForeignKey(Roster, models.CASCADE, related_name="+")
    trace = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["run", "index"], name="one_decision_an_index")
        ]
        indexes = [models.Index(fields=["run", "pod"])]

    def __str__(self) -> str:
        return f"{self.pod}: {self.outcome}"

    def get_absolute_url(self) -> str:
        return reverse("decision", args=[self.run_id, self.index])

    @property
    def pod_url(self) -> str:
        return reverse("run-pod", args=[self.run_id, *self.pod.split("/")])


class Study(models.Model):
    """A question about the end of a revision's run that takes further simulation to answer."""

    class Kind(models.TextChoices):
        CAPACITY = "Capacity"
        SWEEP = "Sweep"
        FIXES = "Fixes"
        CONSOLIDATION = "Consolidation"
        UPGRADE = "Upgrade"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="studies")
    catalog = models.ForeignKey(TeamCatalog, models.RESTRICT, null=True, related_name="studies")
    kind = models.CharField(max_length=16, choices=Kind)
    # A pod, workload, step, like or risk, if any. For an upgrade, an UpgradeQuestion.
    question = models.JSONField(default=dict)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        if self.kind == self.Kind.SWEEP:
            return "Resilience sweep"
        if self.kind == self.Kind.CONSOLIDATION:
            return "What could go?"
        if self.kind == self.Kind.UPGRADE:
            return f"Upgrade to {self.question['to']}{', with fixes' * ('fixes' in self.question)}"
        if self.kind == self.Kind.FIXES:
            asked = self.question
            subject = asked.get("pod") or asked.get("workload") or asked.get("risk")
            return f"Fixes for {subject or 'step ' + asked['step']}"
        if like := self.question.get("like"):
            return f"Nodes needed like {like}"
        return f"Room for {self.question.get('pod') or self.question['workload']}"

    def get_absolute_url(self) -> str:
        return reverse("study", args=[self.pk])


class StudyPart(Job):
    """One job of a study. Part 0 answers the question or plans a sweep; the rest try a batch each."""

    TASK = "schedviz.execute_study_part"
    WORK = "schedviz.scenarios.studies.compute_part"
    TEAM = "study__revision__scenario__team"
    CLUSTER = "study__revision__cluster"

    study = models.ForeignKey(Study, models.CASCADE, related_name="parts", db_index=False)
    number = models.PositiveIntegerField()
    trials = models.JSONField(default=list)
    trials_done = models.PositiveIntegerField(default=0)
    doing = models.TextField(default="")  # For a study whose trials are not known beforehand.
    result = models.BinaryField(default=b"")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["study", "number"], name="one_part_a_number")
        ]

    def __str__(self) -> str:
        return f"Part {self.number} of {self.study}"


class KeptRehearsal(models.Model):
    """The report of the upgrade that a revision plays. It is a copy, so a review outlasts the study."""

    revision = models.OneToOneField(
        Revision, models.CASCADE, primary_key=True, related_name="rehearsal"
    )
    study = models.ForeignKey(Study, models.SET_NULL, null=True, related_name="+")
    result = models.CharField(max_length=16)  # This and the text are the report's.
    text = models.TextField()
    content = models.BinaryField()

    def __str__(self) -> str:
        return f"Rehearsal of {self.revision}"
