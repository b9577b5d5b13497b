"""The URLs of share links."""

from django.urls import path

from schedviz.sharing import views

urlpatterns = [
    path("runs/<uuid:run_id>/share/", views.index, name="share"),
    path("runs/<uuid:run_id>/share/<uuid:link_id>/revoke/", views.revoke, name="revoke-share"),
    path("shared/<str:key>/", views.follow, name="share-link"),
]
