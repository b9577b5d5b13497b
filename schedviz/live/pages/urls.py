"""The URLs of live clusters' pages."""

from django.urls import include, path

from schedviz.live.pages import (
    agreement,
    comparison,
    episodes,
    frozen,
    index,
    moment,
    node,
    pod,
    setup,
    workload,
)

_OF_A_LIVE_CLUSTER = [
    path("", moment.page, name="live"),
    path("nodes/<str:name>/", node.page, name="live-node"),
    path("workloads/<str:kind>/<str:namespace>/<str:name>/", workload.page, name="live-workload"),
    path("episodes/", episodes.episodes, name="live-episodes"),
    path("episodes/<int:episode_id>/", episodes.episode, name="live-episode"),
    path("pods/<str:namespace>/<str:name>/", pod.find, name="live-pod"),
    path("pods/<str:namespace>/<str:name>/<int:position>/", pod.page, name="live-pod-after"),
    path("agreement/", agreement.page, name="live-agreement"),
    path("compare/", comparison.page, name="live-compare"),
    path("frozen/", frozen.page, name="live-frozen"),
    path("settings/", setup.settings, name="live-settings"),
    path("tokens/", setup.new_token, name="live-token"),
    path("delete/", setup.delete, name="live-delete"),
]

urlpatterns = [
    path("live/", index.page, name="live-clusters"),
    path("live/new/", setup.new, name="new-live"),
    path("live/<uuid:live_id>/", include(_OF_A_LIVE_CLUSTER)),
]
