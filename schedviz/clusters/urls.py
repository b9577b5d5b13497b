"""The URLs of a cluster's pages, and of a team's catalog."""

from django.urls import include, path

from schedviz.clusters import catalog_views, tabs, views

_OF_A_CLUSTER = [
    path("stuck/", tabs.stuck, name="cluster-stuck"),
    path("nodes/", tabs.table, {"tab": "nodes"}, name="cluster-nodes"),
    path("pods/", tabs.table, {"tab": "pods"}, name="cluster-pods"),
    path("workloads/", tabs.table, {"tab": "workloads"}, name="cluster-workloads"),
    path("nodes/<str:name>/", views.node, name="node"),
    path("pods/<str:namespace>/<str:name>/details/", views.pod, name="pod"),
    path("workloads/<str:kind>/<str:namespace>/<str:name>/", views.workload, name="workload"),
]
_OF_A_TEAM = [
    path("catalog/", catalog_views.detail, name="team-catalog"),
    path("catalog.yaml", catalog_views.download, name="download-catalog"),
    path("catalog/remove/", catalog_views.remove, name="remove-catalog"),
]

urlpatterns = [
    path("clusters/<uuid:cluster_id>/", include(_OF_A_CLUSTER)),
    path("teams/<uuid:team_id>/", include(_OF_A_TEAM)),
]
