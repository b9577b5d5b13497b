from django.urls import path

from schedviz.scenarios.pages import decisions, runs, scenarios

urlpatterns = [
    path("", scenarios.index, name="scenarios"),
    path("scenarios/new/", scenarios.new, name="new-scenario"),
    path("scenarios/examples/", scenarios.restore_examples, name="restore-examples"),
    path("scenarios/<uuid:scenario_id>/", scenarios.detail, name="scenario"),
    path("scenarios/<uuid:scenario_id>/delete/", scenarios.delete, name="delete-scenario"),
    path("runs/<uuid:run_id>/", runs.detail, name="run"),
    path("runs/<uuid:run_id>/cancel/", runs.cancel, name="cancel-run"),
    path("runs/<uuid:run_id>/again/", runs.again, name="run-again"),
    path("runs/<uuid:run_id>/report.json", runs.download, name="download-report"),
    path("runs/<uuid:run_id>/pods/<str:namespace>/<str:name>/", runs.pod, name="run-pod"),
    path("runs/<uuid:run_id>/decisions/<int:index>/", decisions.detail, name="decision"),
]
