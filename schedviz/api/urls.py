"""The API's URLs, and that of its reference page."""

from django.urls import URLPattern, URLResolver, include, path, re_path
from drf_spectacular.renderers import (
    OpenApiJsonRenderer,
    OpenApiJsonRenderer2,
    OpenApiYamlRenderer,
    OpenApiYamlRenderer2,
)
from drf_spectacular.views import SpectacularAPIView

from schedviz.api import reference
from schedviz.api.resources import (
    catalog,
    clusters,
    decisions,
    explain,
    reviews,
    runs,
    scenarios,
    sharing,
    studies,
    team,
    threads,
    unknown,
    upgrades,
    workloads,
)

_JSON_FIRST = [OpenApiJsonRenderer2, OpenApiJsonRenderer, OpenApiYamlRenderer, OpenApiYamlRenderer2]

_WORKLOAD = "workloads/<str:kind>/<str:namespace>/<str:name>/"
_OF_A_CLUSTER = [
    path("", clusters.ClusterDetail.as_view()),
    path("nodes/", clusters.Nodes.as_view()),
    path("nodes/<str:name>/", clusters.NodeDetail.as_view()),
    path("pods/", clusters.Pods.as_view()),
    path("pods/<str:namespace>/<str:name>/", clusters.PodDetail.as_view()),
    path("workloads/", clusters.Workloads.as_view()),
    path(_WORKLOAD, workloads.ClusterWorkload.as_view()),
    path("stuck/", workloads.ClusterStuck.as_view()),
    path("consolidation/", studies.ClusterConsolidation.as_view()),
    path("upgrade/", upgrades.ClusterUpgrade.as_view()),
    path("what-if/", clusters.WhatIf.as_view()),
]
_OF_A_SCENARIO = [
    path("", scenarios.ScenarioDetail.as_view()),
    path("revisions/", scenarios.Revisions.as_view()),
    path("revisions/<int:number>/", scenarios.RevisionDetail.as_view()),
    path("revisions/<int:number>/input/", scenarios.RevisionInput.as_view()),
]
_OF_A_RUN = [
    path("", runs.RunDetail.as_view()),
    path("cancel/", runs.RunCancel.as_view()),
    path("again/", runs.RunAgain.as_view()),
    path("report/", runs.RunReport.as_view()),
    path("provisioning/", runs.RunProvisioning.as_view()),
    path("stuck/", workloads.RunStuck.as_view()),
    path(_WORKLOAD, workloads.RunWorkload.as_view()),
    path("compare/<uuid:other_id>/", runs.RunComparison.as_view()),
    path("check/", runs.RunCheck.as_view()),
    path("manifest/", runs.RunManifest.as_view()),
    path("export/", runs.RunExport.as_view()),
    path("decisions/", decisions.Decisions.as_view()),
    path("decisions/<int:index>/", decisions.DecisionDetail.as_view()),
    path("decisions/<int:index>/nodes/", decisions.DecisionNodes.as_view()),
    path("decisions/<int:index>/nodes/<str:name>/", decisions.DecisionNode.as_view()),
    path("decisions/<int:index>/export/", decisions.DecisionExport.as_view()),
    path("capacity/", studies.RunCapacity.as_view()),
    path("sweep/", studies.RunSweep.as_view()),
    path("consolidation/", studies.RunConsolidation.as_view()),
    path("upgrade/", upgrades.RunUpgrade.as_view()),
    path("rehearsal/", upgrades.RunRehearsal.as_view()),
    path("fixes/", studies.RunFixes.as_view()),
    path("links/", sharing.ShareLinks.as_view()),
    path("links/<uuid:link_id>/", sharing.ShareLinkDetail.as_view()),
]
_OF_A_STUDY = [
    path("", studies.StudyDetail.as_view()),
    path("cancel/", studies.StudyCancel.as_view()),
    path("risks/", studies.StudyRisks.as_view()),
    path("fixes/", studies.StudyFixes.as_view()),
    path("try/", studies.StudyTry.as_view()),
    path("check/", upgrades.StudyCheck.as_view()),
    path("export/", upgrades.StudyExport.as_view()),
    path("rehearse/", upgrades.StudyRehearse.as_view()),
    path("play/", upgrades.StudyPlay.as_view()),
]
_OF_A_REVIEW = [
    path("", reviews.ReviewDetail.as_view()),
    path("reviewers/", reviews.Reviewers.as_view()),
    path("verdicts/", reviews.Verdicts.as_view()),
    path("close/", reviews.Close.as_view()),
    path("reopen/", reviews.Reopen.as_view()),
    path("activity/", reviews.Activity.as_view()),
    path("threads/", threads.Threads.as_view()),
]
_OF_A_THREAD = [
    path("", threads.ThreadDetail.as_view()),
    path("comments/", threads.Comments.as_view()),
    path("resolve/", threads.Resolution.as_view()),
    path("reopen/", threads.Resolution.as_view(is_resolved=False)),
]
_V1: list[URLPattern | URLResolver] = [
    path("explain/", explain.Explain.as_view()),
    path("scenarios/", scenarios.Scenarios.as_view()),
    path("scenarios/<uuid:scenario_id>/", include(_OF_A_SCENARIO)),
    path("clusters/", clusters.Clusters.as_view()),
    path("clusters/<uuid:cluster_id>/", include(_OF_A_CLUSTER)),
    path("live/", include("schedviz.api.resources.live.urls")),
    path("runs/", runs.Runs.as_view()),
    path("runs/<uuid:run_id>/", include(_OF_A_RUN)),
    path("studies/", studies.Studies.as_view()),
    path("studies/<uuid:study_id>/", include(_OF_A_STUDY)),
    path("reviews/", reviews.Reviews.as_view()),
    path("reviews/<uuid:review_id>/", include(_OF_A_REVIEW)),
    path("threads/<uuid:thread_id>/", include(_OF_A_THREAD)),
    path("catalog/", catalog.Catalog.as_view()),
    path("catalog/document/", catalog.CatalogDocument.as_view()),
    path("me/", team.Me.as_view()),
    path("members/", team.Members.as_view()),
    path("inbox/", team.Inbox.as_view()),
    path("inbox/read/", team.InboxRead.as_view()),
    path("schema/", SpectacularAPIView.as_view(renderer_classes=_JSON_FIRST)),
    re_path("", unknown.Unknown.as_view()),
]

urlpatterns = [
    path("docs/", reference.page, name="api-reference"),
    path("v1/", include(_V1)),
]
