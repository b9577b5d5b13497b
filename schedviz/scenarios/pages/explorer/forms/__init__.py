"""The explorer's actions, each as a form that writes it for the tray."""

from schedviz.scenarios.pages.explorer.forms import cluster, nodes, workloads
from schedviz.scenarios.pages.explorer.forms.base import ActionForm

# By their names in a query, and in the order of their buttons.
OF_NODES: dict[str, type[ActionForm]] = {
    "drain": nodes.DrainForm,
    "lose": nodes.LoseForm,
    "cordon": nodes.CordonForm,
    "uncordon": nodes.UncordonForm,
    "consolidate": nodes.ConsolidateForm,
    "taint": nodes.TaintForm,
    "label": nodes.LabelForm,
    "add": cluster.AddNodesForm,
    "replace": nodes.ReplaceForm,
}
OF_A_WORKLOAD: dict[str, type[ActionForm]] = {
    "scale": workloads.ScaleForm,
    "restart": workloads.RestartForm,
    "requests": workloads.RequestsForm,
    "delete": workloads.DeleteForm,
    "delete-pod": workloads.DeletePodForm,
}
OF_THE_CLUSTER: dict[str, type[ActionForm]] = {
    "add": cluster.AddNodesForm,
    "consolidate": nodes.ConsolidateForm,
    "scale-to-max": cluster.ScaleToMaximumForm,
    "scheduler": cluster.SchedulerForm,
    "release": cluster.ReleaseForm,
}
FORMS = OF_NODES | OF_A_WORKLOAD | OF_THE_CLUSTER
