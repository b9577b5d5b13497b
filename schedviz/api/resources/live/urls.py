"""The URLs under `live/`."""

from django.urls import URLPattern, URLResolver, include, path

from schedviz.api.resources.live import (
    agreement,
    alerts,
    comparison,
    episodes,
    ingest,
    live_clusters,
    moments,
)

_OF_A_LIVE_CLUSTER = [
    path("", live_clusters.LiveClusterDetail.as_view()),
    path("tokens/", live_clusters.WatchTokens.as_view()),
    path("dumps/", ingest.Dumps.as_view()),
    path("batches/", ingest.Batches.as_view()),
    path("report/", moments.LiveReport.as_view()),
    path("captures/", moments.Captures.as_view()),
    path("gaps/", moments.Gaps.as_view()),
    path("episodes/", episodes.Episodes.as_view()),
    path("episodes/<int:episode_id>/", episodes.EpisodeDetail.as_view()),
    path("episodes/<int:episode_id>/pods/", episodes.EpisodePods.as_view()),
    path("causes/", episodes.Causes.as_view()),
    path("compare/", comparison.Comparison.as_view()),
    path("agreement/", agreement.LiveAgreement.as_view()),
    path("disagreements/", agreement.Disagreements.as_view()),
    path("webhooks/", alerts.Webhooks.as_view()),
    path("webhooks/<uuid:webhook_id>/", alerts.WebhookDetail.as_view()),
    path("webhooks/<uuid:webhook_id>/test/", alerts.WebhookTest.as_view()),
    path("webhooks/<uuid:webhook_id>/deliveries/", alerts.Deliveries.as_view()),
    path("sweeps/", alerts.DailySweeps.as_view()),
    path("sweep-settings/", alerts.DailySweepSettings.as_view()),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("", live_clusters.LiveClusters.as_view()),
    path("<str:live_name>/", include(_OF_A_LIVE_CLUSTER)),
]
