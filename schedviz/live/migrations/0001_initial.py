import uuid

import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import schedviz.live.models.alerts


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0004_watch_tokens"),
        ("clusters", "0006_catalog_of_a_report"),
        ("scenarios", "0015_upgrade"),
    ]

    operations = [
        migrations.CreateModel(
            name="LiveCluster",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=63,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^[A-Za-z0-9]([A-Za-z0-9._-]{0,61}[A-Za-z0-9])?\\Z",
                                "Use up to 63 letters, digits, dots, hyphens and underscores, with no mark at either end.",
                            )
                        ],
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "retention_days",
                    models.PositiveIntegerField(
                        default=14,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(3650),
                        ],
                    ),
                ),
                (
                    "retention_bytes",
                    models.PositiveBigIntegerField(
                        default=1073741824,
                        validators=[
                            django.core.validators.MinValueValidator(1048576),
                            django.core.validators.MaxValueValidator(1125899906842624),
                        ],
                    ),
                ),
                ("position", models.PositiveBigIntegerField(default=0)),
                ("changed_at", models.DateTimeField(null=True)),
                ("starts_at", models.DateTimeField(null=True)),
                ("observed_at", models.DateTimeField(null=True)),
                ("heard_at", models.DateTimeField(null=True)),
                ("stream", models.UUIDField(null=True)),
                ("sequence", models.PositiveBigIntegerField(default=0)),
                ("cluster_uid", models.CharField(default="", max_length=64)),
                ("node_count", models.PositiveIntegerField(default=0)),
                ("pod_count", models.PositiveIntegerField(default=0)),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="live_clusters",
                        to="accounts.team",
                    ),
                ),
                ("tokens", models.ManyToManyField(related_name="watched", to="accounts.token")),
            ],
        ),
        migrations.CreateModel(
            name="Cursor",
            fields=[
                (
                    "live",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="live.livecluster",
                    ),
                ),
                ("position", models.PositiveBigIntegerField(default=0)),
                ("last_gap", models.PositiveBigIntegerField(default=0)),
                ("time", models.DateTimeField(null=True)),
                ("holder", models.UUIDField(null=True)),
                ("heartbeat_at", models.DateTimeField(null=True)),
                ("failed_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="LatestOverview",
            fields=[
                (
                    "live",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="overview",
                        serialize=False,
                        to="live.livecluster",
                    ),
                ),
                ("position", models.PositiveBigIntegerField()),
                ("time", models.DateTimeField()),
                ("checked_at", models.DateTimeField()),
                ("nodes", models.PositiveIntegerField()),
                ("running", models.PositiveIntegerField()),
                ("pending", models.PositiveIntegerField()),
                ("problem", models.TextField()),
                ("has_notices", models.BooleanField()),
                ("content", models.BinaryField()),
                ("mapped_nodes", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="OpenChecks",
            fields=[
                (
                    "live",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="live.livecluster",
                    ),
                ),
                ("positions", models.JSONField(default=list)),
                ("since", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="SweepSettings",
            fields=[
                (
                    "live",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="live.livecluster",
                    ),
                ),
                ("hour", models.PositiveSmallIntegerField(default=6)),
                ("accepted", models.TextField(default="")),
            ],
        ),
        migrations.CreateModel(
            name="AgreementPeriod",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("start", models.DateTimeField()),
                ("end", models.DateTimeField()),
                ("configuration", models.CharField(max_length=16)),
                ("results", models.JSONField(default=dict)),
                ("alternatives", models.JSONField(default=dict)),
                (
                    "live",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="agreement_periods",
                        to="live.livecluster",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DailySweep",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("Queued", "Queued"),
                            ("Running", "Running"),
                            ("Succeeded", "Succeeded"),
                            ("Failed", "Failed"),
                            ("Cancelled", "Cancelled"),
                        ],
                        db_index=True,
                        default="Queued",
                        max_length=16,
                    ),
                ),
                ("claims", models.PositiveIntegerField(default=0)),
                ("deaths", models.PositiveIntegerField(default=0)),
                ("is_large", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("sent_at", models.DateTimeField(null=True)),
                ("started_at", models.DateTimeField(null=True)),
                ("heartbeat_at", models.DateTimeField(null=True)),
                ("finished_at", models.DateTimeField(null=True)),
                ("error", models.TextField(blank=True)),
                ("concluded_at", models.DateTimeField(null=True)),
                ("headline", models.TextField(default="")),
                ("new_count", models.PositiveIntegerField(null=True)),
                ("report", models.BinaryField(default=b"")),
                (
                    "live",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="daily_sweeps",
                        to="live.livecluster",
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="accounts.membership",
                    ),
                ),
                (
                    "study",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="scenarios.study",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Disagreement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveBigIntegerField()),
                ("time", models.DateTimeField()),
                (
                    "kind",
                    models.CharField(
                        choices=[("Binding", "Binding"), ("FailedScheduling", "FailedScheduling")],
                        max_length=16,
                    ),
                ),
                ("pod", models.TextField(help_text="Its namespace and name.")),
                ("node", models.TextField(help_text="Where a binding put it.")),
                ("message", models.TextField(help_text="What the scheduler said of a failure.")),
                ("difference", models.TextField(help_text="What schedviz makes of the pod.")),
                ("cause", models.TextField()),
                ("explained_by", models.JSONField()),
                ("configuration", models.CharField(max_length=16)),
                (
                    "live",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="disagreements",
                        to="live.livecluster",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Episode",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("began_at", models.DateTimeField()),
                ("ended_at", models.DateTimeField(null=True)),
                ("ending", models.CharField(default="", max_length=16)),
                ("ending_text", models.TextField(default="")),
                ("changed", models.TextField(default="")),
                ("changed_at", models.DateTimeField(null=True)),
                ("workload_kind", models.TextField()),
                ("namespace", models.TextField()),
                ("name", models.TextField()),
                ("pod_count", models.PositiveIntegerField(default=0)),
                (
                    "live",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="episodes",
                        to="live.livecluster",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="EpisodeCause",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("cause", models.TextField()),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("Admission", "Admission"),
                            ("Quota", "Quota"),
                            ("Queue", "Queue"),
                            ("Controller", "Controller"),
                            ("Scheduler", "Scheduler"),
                            ("OtherScheduler", "OtherScheduler"),
                            ("Autoscaler", "Autoscaler"),
                            ("Node", "Node"),
                            ("Container", "Container"),
                        ],
                        max_length=16,
                    ),
                ),
                ("text", models.TextField()),
                ("quotes", models.JSONField(default=list)),
                ("pod", models.TextField(default="")),
                ("seen_at", models.DateTimeField()),
                ("began_at", models.DateTimeField()),
                ("ended_at", models.DateTimeField(null=True)),
                ("waiting", models.PositiveIntegerField(default=0)),
                ("most", models.PositiveIntegerField(default=0)),
                ("steps", models.JSONField(default=list)),
                ("pod_seconds", models.FloatField(default=0)),
                (
                    "episode",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="causes",
                        to="live.episode",
                    ),
                ),
            ],
            options={
                "ordering": ["began_at", "pk"],
            },
        ),
        migrations.CreateModel(
            name="EpisodePod",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("began_at", models.DateTimeField()),
                ("ended_at", models.DateTimeField(null=True)),
                ("ending", models.CharField(default="", max_length=16)),
                ("ending_text", models.TextField(default="")),
                ("changed", models.TextField(default="")),
                ("changed_at", models.DateTimeField(null=True)),
                ("name", models.TextField()),
                ("node", models.TextField(default="")),
                (
                    "episode",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pods",
                        to="live.episode",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="FrozenMoment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("time", models.DateTimeField()),
                (
                    "cluster",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="frozen_moment",
                        to="clusters.cluster",
                    ),
                ),
                (
                    "live",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="frozen_moments",
                        to="live.livecluster",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Gap",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveBigIntegerField()),
                ("start", models.DateTimeField()),
                ("end", models.DateTimeField()),
                ("cause", models.TextField()),
                (
                    "live",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="gaps",
                        to="live.livecluster",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Keyframe",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveBigIntegerField()),
                ("time", models.DateTimeField()),
                ("is_dump", models.BooleanField()),
                ("size", models.PositiveBigIntegerField()),
                ("content", models.BinaryField()),
                (
                    "live",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="keyframes",
                        to="live.livecluster",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SampledHour",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("end", models.DateTimeField()),
                ("fine", models.BinaryField()),
                ("coarse", models.BinaryField()),
                (
                    "live",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sampled_hours",
                        to="live.livecluster",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Segment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("first", models.PositiveBigIntegerField()),
                ("last", models.PositiveBigIntegerField()),
                ("starts_at", models.DateTimeField()),
                ("size", models.PositiveIntegerField()),
                ("content", models.BinaryField()),
                (
                    "live",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="segments",
                        to="live.livecluster",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StuckWorkload",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.TextField()),
                ("namespace", models.TextField()),
                ("name", models.TextField()),
                ("stage", models.CharField(max_length=32)),
                ("cause", models.TextField()),
                ("text", models.TextField()),
                ("wanted", models.PositiveBigIntegerField()),
                ("ready", models.PositiveBigIntegerField()),
                ("since", models.DateTimeField()),
                ("is_exact", models.BooleanField()),
                ("stage_since", models.DateTimeField()),
                ("until", models.DateTimeField(null=True)),
                (
                    "live",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stuck_workloads",
                        to="live.livecluster",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Webhook",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("url", models.TextField()),
                (
                    "secret",
                    models.CharField(default=schedviz.live.models.alerts.new_secret, max_length=64),
                ),
                ("made_at_url", models.TextField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("stuck_minutes", models.PositiveIntegerField(default=5, null=True)),
                ("containers", models.BooleanField(default=False)),
                ("namespaces", models.JSONField(default=list)),
                ("risks", models.BooleanField(default=False)),
                ("is_paused", models.BooleanField(default=False)),
                ("stale_since", models.DateTimeField(null=True)),
                (
                    "live",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="webhooks",
                        to="live.livecluster",
                    ),
                ),
                (
                    "maker",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="accounts.membership",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Incident",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.TextField()),
                ("namespace", models.TextField()),
                ("name", models.TextField()),
                ("since", models.DateTimeField()),
                ("clear_since", models.DateTimeField(null=True)),
                (
                    "webhook",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="incidents",
                        to="live.webhook",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                (
                    "type",
                    models.CharField(
                        choices=[
                            ("workloads.stuck", "Stuck"),
                            ("workloads.recovered", "Recovered"),
                            ("risks.found", "Risks"),
                            ("cluster.stale", "Stale"),
                            ("cluster.current", "Current"),
                            ("webhook.test", "Test"),
                        ],
                        max_length=32,
                    ),
                ),
                ("title", models.TextField()),
                ("body", models.TextField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("Waiting", "Waiting"),
                            ("Delivered", "Delivered"),
                            ("Failed", "Failed"),
                        ],
                        default="Waiting",
                        max_length=16,
                    ),
                ),
                ("due_at", models.DateTimeField(db_index=True, null=True)),
                ("tries", models.PositiveIntegerField(default=0)),
                ("result", models.TextField(default="")),
                (
                    "webhook",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliveries",
                        to="live.webhook",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="livecluster",
            constraint=models.UniqueConstraint(
                fields=("team", "name"), name="one_live_cluster_a_name"
            ),
        ),
        migrations.AddConstraint(
            model_name="agreementperiod",
            constraint=models.UniqueConstraint(
                fields=("live", "start", "configuration"), name="one_agreement_period_an_hour"
            ),
        ),
        migrations.AddIndex(
            model_name="disagreement",
            index=models.Index(fields=["live", "time"], name="live_disagr_live_id_76a584_idx"),
        ),
        migrations.AddIndex(
            model_name="episode",
            index=models.Index(fields=["live", "ended_at"], name="live_episod_live_id_7a1d09_idx"),
        ),
        migrations.AddIndex(
            model_name="gap",
            index=models.Index(fields=["live", "end"], name="live_gap_live_id_7154ef_idx"),
        ),
        migrations.AddConstraint(
            model_name="keyframe",
            constraint=models.UniqueConstraint(
                fields=("live", "position"), name="one_keyframe_a_position"
            ),
        ),
        migrations.AddConstraint(
            model_name="sampledhour",
            constraint=models.UniqueConstraint(fields=("live", "end"), name="one_row_an_hour"),
        ),
        migrations.AddIndex(
            model_name="segment",
            index=models.Index(fields=["live", "starts_at"], name="live_segmen_live_id_d81ad4_idx"),
        ),
        migrations.AddConstraint(
            model_name="segment",
            constraint=models.UniqueConstraint(fields=("live", "last"), name="one_segment_an_end"),
        ),
        migrations.AddIndex(
            model_name="stuckworkload",
            index=models.Index(fields=["live", "until"], name="live_stuckw_live_id_4bb547_idx"),
        ),
        migrations.AddConstraint(
            model_name="delivery",
            constraint=models.UniqueConstraint(
                fields=("webhook", "number"), name="one_delivery_a_number"
            ),
        ),
    ]
