"""The URLs of scenarios, runs, decisions and studies."""

from django.urls import include, path

from schedviz.scenarios.pages import blocked_fixes, studies
from schedviz.scenarios.pages.cluster import index as cluster_list
from schedviz.scenarios.pages.cluster import views as clusters
from schedviz.scenarios.pages.decision import fixes, pods, weights
from schedviz.scenarios.pages.decision import views as decisions
from schedviz.scenarios.pages.explorer import saving, warming
from schedviz.scenarios.pages.export import views as exports
from schedviz.scenarios.pages.run import comparisons, manifests, node, workload
from schedviz.scenarios.pages.run import views as runs
from schedviz.scenarios.pages.scenario import deletion, editor
from schedviz.scenarios.pages.scenario import views as scenarios
from schedviz.scenarios.pages.upgrade import asking
from schedviz.scenarios.pages.upgrade import views as upgrades
from schedviz.scenarios.pages.what_if import could_go, other_release
from schedviz.scenarios.pages.what_if import views as what_if

_OF_A_RUN = [
    path("", runs.detail, name="run"),
    path("save/", saving.of_run, name="save-run"),
    path("warm/", warming.of_run, name="warm-run"),
    path("cancel/", runs.cancel, name="cancel-run"),
    path("again/", runs.again, name="run-again"),
    path("with-todays-catalog/", runs.with_todays_catalog, name="run-with-todays-catalog"),
    path("report.json", runs.download, name="download-report"),
    path("reel.json", runs.reel, name="run-reel"),
    path("export.html", exports.of_run, name="export-run"),
    path("nodes/<str:name>/", node.detail, name="run-node"),
    path("workloads/<str:kind>/<str:namespace>/<path:name>/", workload.detail, name="run-workload"),
    path("pods/<str:namespace>/<str:name>/", pods.detail, name="run-pod"),
    path("pods/<str:namespace>/<str:name>/export.html", exports.of_running_pod, name="export-pod"),
    path("decisions/<int:index>/", decisions.detail, name="decision"),
    path("decisions/<int:index>/export.html", exports.of_decision, name="export-decision"),
    path("decisions/<int:index>/fixes/", fixes.ask, name="ask-for-fixes"),
    path("decisions/<int:index>/fixes/try/", fixes.try_one, name="try-fix"),
    path("fixes/", blocked_fixes.ask, name="run-fixes"),
    path("fixes/try/", blocked_fixes.try_one, name="try-run-fix"),
    path("weights/", weights.configuration, name="weights"),
    path("manifests/<str:kind>/<path:key>/", manifests.detail, name="manifest"),
    path("edit/", editor.edit, name="edit"),
    path("release/", other_release.of_run, name="run-on-release"),
    path("node-pools/", what_if.node_pools, name="node-pools"),
    path("compare/", comparisons.choose, name="compare-with"),
    path("compare/<uuid:other_id>/", comparisons.detail, name="comparison"),
    path("what-could-go/", could_go.of_run, name="could-go-run"),
    path("upgrade/", asking.of_run, name="upgrade-run"),
    path("studies/", studies.of_run, name="study-run"),
]
_OF_A_CLUSTER = [
    path("", clusters.overview, name="cluster"),
    path("scenarios/", clusters.scenarios, name="cluster-scenarios"),
    path("save/", saving.of_cluster, name="save-cluster"),
    path("edit/", editor.of_cluster, name="edit-cluster"),
    path("delete/", deletion.of_cluster, name="delete-cluster"),
    path("as-it-is/", what_if.as_it_is, name="run-as-it-is"),
    path("what-if/", what_if.step, name="what-if"),
    path("release/", other_release.of_cluster, name="cluster-on-release"),
    path("reschedule/", what_if.reschedule, name="reschedule"),
    path("pods/<str:namespace>/<str:name>/", what_if.why_here, name="why-here"),
    path("what-could-go/", could_go.of_cluster, name="could-go"),
    path("upgrade/", asking.of_cluster, name="upgrade"),
    path("studies/", studies.of_cluster, name="study-cluster"),
]
_OF_A_STUDY = [
    path("", studies.detail, name="study"),
    path("fixes/", studies.prove_fix, name="prove-fix"),
    path("try/", studies.try_one, name="try-study-fix"),
    path("cancel/", studies.cancel, name="cancel-study"),
    path("run-again/", studies.again, name="study-again"),
    path("again/", asking.again, name="upgrade-again"),
    path("export.html", upgrades.export, name="export-upgrade"),
    path("rehearse/", upgrades.with_fix, name="upgrade-with-fix"),
    path("play/", upgrades.play, name="play-upgrade"),
]

urlpatterns = [
    path("", scenarios.index, name="scenarios"),
    path("scenarios/new/", scenarios.new, name="new-scenario"),
    path("scenarios/check/", editor.check_pasted, name="check-pasted"),
    path("scenarios/examples/", scenarios.restore_examples, name="restore-examples"),
    path("scenarios/<uuid:scenario_id>/", scenarios.detail, name="scenario"),
    path("scenarios/<uuid:scenario_id>/delete/", scenarios.delete, name="delete-scenario"),
    path("runs/<uuid:run_id>/", include(_OF_A_RUN)),
    path("clusters/", cluster_list.index, name="clusters"),
    path("clusters/<uuid:cluster_id>/", include(_OF_A_CLUSTER)),
    path("studies/<uuid:study_id>/", include(_OF_A_STUDY)),
]
