"""The URLs of a live cluster's Alerts tab."""

from django.urls import include, path

from schedviz.live.alerts import views

_ALERTS = [
    path("", views.index, name="live-alerts"),
    path("new/", views.new_webhook, name="live-new-webhook"),
    path("<uuid:webhook_id>/", views.edit_webhook, name="live-webhook"),
    path("<uuid:webhook_id>/test/", views.test_webhook, name="live-test-webhook"),
    path("<uuid:webhook_id>/pause/", views.pause_webhook, name="live-pause-webhook"),
    path("<uuid:webhook_id>/delete/", views.delete_webhook, name="live-delete-webhook"),
    path("sweeps/", views.sweep_now, name="live-sweep"),
    path("sweep-settings/", views.save_sweep_settings, name="live-sweep-settings"),
]

urlpatterns = [path("live/<uuid:live_id>/alerts/", include(_ALERTS))]
