"""The cluster that the benchmark starts from."""

from collections.abc import Iterator
from copy import deepcopy

from benchmarks import dumps
from benchmarks.dumps import Object

HOST = "kubernetes.io/hostname"
ZONE = "topology.kubernetes.io/zone"


def cluster(nodes: int, pods_per_node: int) -> Iterator[Object]:
    """The other benchmarks' cluster with its namespaces, and with rules that make placing harder."""
    namespaces = set()
    for obj in dumps.cluster(nodes, pods_per_node):
        if obj["kind"] == "Node":
            yield _healthy(obj)
            continue
        if (namespace := obj["metadata"]["namespace"]) not in namespaces:
            namespaces.add(namespace)
            yield _namespace(namespace, obj["metadata"])
        yield _with_rules(obj)


def _healthy(node: Object) -> Object:
    for condition in node["status"]["conditions"]:
        condition["status"] = str(condition["type"] == "Ready")
    return node


def _namespace(name: str, like: Object) -> Object:
    metadata = {"name": name, "creationTimestamp": like["creationTimestamp"], "uid": f"uid-{name}"}
    return {"apiVersion": "v1", "kind": "Namespace", "metadata": metadata}


def _with_rules(obj: Object) -> Object:
    """A third of the applications spread over zones, and a third avoid sharing a node."""
    name = obj["metadata"]["labels"]["app.kubernetes.io/name"]
    selector = {"matchLabels": {"app.kubernetes.io/name": name}}
    spread = {"maxSkew": 2, "topologyKey": ZONE, "whenUnsatisfiable": "DoNotSchedule"}
    term = {"weight": 100, "podAffinityTerm": {"labelSelector": selector, "topologyKey": HOST}}
    apart = {"preferredDuringSchedulingIgnoredDuringExecution": [term]}
    rules: list[Object] = [
        {},
        {"topologySpreadConstraints": [spread | {"labelSelector": selector}]},
        {"affinity": {"podAntiAffinity": apart}},
    ]
    own = rules[int(name.removeprefix("app-")) % len(rules)]
    if obj["kind"] == "Pod":
        return obj | {"spec": obj["spec"] | own}
    obj = deepcopy(obj)
    obj["spec"]["template"]["spec"] |= own
    return obj
