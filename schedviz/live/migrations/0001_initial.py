import uuid

import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0004_watch_tokens"),
        ("clusters", "0006_catalog_of_a_report"),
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
            name="Doubts",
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
        migrations.AddIndex(
            model_name="segment",
            index=models.Index(fields=["live", "starts_at"], name="live_segmen_live_id_d81ad4_idx"),
        ),
        migrations.AddConstraint(
            model_name="segment",
            constraint=models.UniqueConstraint(fields=("live", "last"), name="one_segment_an_end"),
        ),
    ]
