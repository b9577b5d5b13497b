"""Says why a pod that names its node does not run there."""

from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.pods import Pod
from schedviz.simulation.kubelet.admission import NO_SUCH_NODE
from schedviz.simulation.store.object_store import ObjectStore
from schedviz.words import sentence


def why_rejected(pod: Pod, store: ObjectStore) -> str:
    """For one of the kubelets' `rejected`."""
    node = pod.spec.node_name
    lead = f"Its nodeName sends {pod.key} to {node}, past the scheduler"
    if pod.status.reason == NO_SUCH_NODE:
        hint = did_you_mean(node, store.snapshot.nodes.index)
        return sentence(f"{lead}, but there is no such node{hint}")
    message = pod.status.message.removeprefix("Pod was rejected: ")
    return sentence(f"{lead}, and the kubelet there rejects it with {pod.status.reason}: {message}")
