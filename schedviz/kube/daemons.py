"""Tells a DaemonSet's pod from others, and finds the one node that it was made for."""

from schedviz.kube.pods import Pod


def is_daemon(pod: Pod) -> bool:
    owner = pod.metadata.controller
    return owner is not None and owner.kind == "DaemonSet"


def own_node(pod: Pod) -> str:
    """The node that a DaemonSet's controller named in the pod's affinity. Empty for other pods."""
    required = pod.spec.affinity.node_affinity.required
    if not required or not is_daemon(pod):
        return ""
    names: set[str] = set()
    for term in required.node_selector_terms:
        tests = [each for each in term.match_fields if each.operator == "In"]
        if not tests:
            return ""
        names.update(*(each.values for each in tests))
    return names.pop() if len(names) == 1 else ""
