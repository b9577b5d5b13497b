from django.urls import path, re_path
from drf_spectacular.renderers import (
    OpenApiJsonRenderer,
    OpenApiJsonRenderer2,
    OpenApiYamlRenderer,
    OpenApiYamlRenderer2,
)
from drf_spectacular.views import SpectacularAPIView

from schedviz.scenarios.api import studies, views

_JSON_FIRST = [OpenApiJsonRenderer2, OpenApiJsonRenderer, OpenApiYamlRenderer, OpenApiYamlRenderer2]

urlpatterns = [
    path("scenarios/", views.Scenarios.as_view()),
    path("scenarios/<uuid:scenario_id>/revisions/", views.Revisions.as_view()),
    path("runs/<uuid:run_id>/", views.RunDetail.as_view()),
    path("runs/<uuid:run_id>/cancel/", views.RunCancel.as_view()),
    path("runs/<uuid:run_id>/report/", views.RunReport.as_view()),
    path("runs/<uuid:run_id>/compare/<uuid:other_id>/", studies.RunComparison.as_view()),
    path("runs/<uuid:run_id>/check/", studies.RunCheck.as_view()),
    path("runs/<uuid:run_id>/capacity/", studies.RunCapacity.as_view()),
    path("runs/<uuid:run_id>/sweep/", studies.RunSweep.as_view()),
    path("runs/<uuid:run_id>/fixes/", studies.RunFixes.as_view()),
    path("studies/<uuid:study_id>/", studies.StudyDetail.as_view()),
    path("studies/<uuid:study_id>/cancel/", studies.StudyCancel.as_view()),
    path("explain/", views.Explain.as_view()),
    path("schema/", SpectacularAPIView.as_view(renderer_classes=_JSON_FIRST)),
    re_path("", views.Unknown.as_view()),
]
