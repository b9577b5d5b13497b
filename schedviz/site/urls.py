"""The root of the routes."""

from django.urls import include, path

from schedviz.api.metrics import Metrics
from schedviz.site import health, views

urlpatterns = [
    path("healthz", health.alive),
    path("readyz", health.ready),
    path("metrics", Metrics.as_view()),
    path("api/", include("schedviz.api.urls")),
    path("", include("schedviz.accounts.urls")),
    path("", include("schedviz.clusters.urls")),
    path("", include("schedviz.scenarios.pages.urls")),
    path("", include("schedviz.live.pages.urls")),
    path("", include("schedviz.live.alerts.urls")),
    path("", include("schedviz.reviews.urls")),
    path("", include("schedviz.sharing.urls")),
]

handler400 = views.bad_request
handler404 = views.not_found
handler429 = views.too_many_requests
handler500 = views.server_error
