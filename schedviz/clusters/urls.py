from django.urls import path

from schedviz.clusters import views

urlpatterns = [
    path("clusters/<uuid:cluster_id>/", views.cluster, {"tab": "nodes"}, name="cluster"),
    path("clusters/<uuid:cluster_id>/pods/", views.cluster, {"tab": "pods"}, name="cluster-pods"),
]
