"""Seeded cluster dumps with the bulk of real ones, written as kubectl prints them."""

import json
import random
import textwrap
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

Object = dict[str, Any]

PODS_PER_NODE = 30
_TIME = "2026-01-13T18:38:44Z"


def write_json(path: Path, nodes: int, indent: int | None) -> None:
    separators = (",", ": " if indent else ":")
    with path.open("w") as file:
        file.write('{\n    "apiVersion": "v1",\n    "items": [')
        for index, item in enumerate(cluster(nodes)):
            text = json.dumps(item, indent=indent, separators=separators, sort_keys=True)
            file.write((",\n" if index else "\n") + textwrap.indent(text, "  " * (indent or 0)))
        file.write('\n    ],\n    "kind": "List"\n}\n')


def write_yaml(path: Path, nodes: int) -> None:
    with path.open("w") as file:
        file.write("apiVersion: v1\nitems:\n")
        for item in cluster(nodes):
            # Through JSON, so that shared parts are written out and not as aliases.
            yaml.dump([json.loads(json.dumps(item))], file, Dumper=yaml.CSafeDumper)
        file.write("kind: List\n")


def cluster(nodes: int, pods_per_node: int = PODS_PER_NODE) -> Iterator[Object]:
    chance = random.Random(0)
    images = [f"registry.example.com/team-{i % 40}/service-{i}" for i in range(400)]
    for index in range(nodes):
        yield _node(index, chance, images)
    remaining, number = nodes * pods_per_node, 0
    while remaining:
        replicas = min(remaining, chance.choice((1, 2, 3, 3, 5, 10, 30, 100)))
        yield from _application(number, replicas, nodes, chance, chance.choice(images))
        remaining, number = remaining - replicas, number + 1


def _hex(chance: random.Random, digits: int) -> str:
    return f"{chance.getrandbits(digits * 4):0{digits}x}"


def _metadata(name: str, chance: random.Random, **more: Any) -> Object:
    uid, version = uuid.UUID(int=chance.getrandbits(128)), str(chance.getrandbits(28))
    common = {"creationTimestamp": _TIME, "resourceVersion": version, "uid": str(uid)}
    return {"name": name, **common, **more}


def _conditions(*types: str) -> list[Object]:
    common = {"lastProbeTime": None, "lastTransitionTime": _TIME, "status": "True"}
    return [{"type": each, **common} for each in types]


def _node(index: int, chance: random.Random, images: list[str]) -> Object:
    name = f"node-{index}"
    labels = {
        "kubernetes.io/arch": "amd64",
        "kubernetes.io/hostname": name,
        "kubernetes.io/os": "linux",
        "node.kubernetes.io/instance-type": "m6i.8xlarge",
        "topology.kubernetes.io/region": "eu-1",
        "topology.kubernetes.io/zone": f"eu-1{'abc'[index % 3]}",
    }
    room = {"cpu": "31850m", "memory": f"{128_000_000 + index}Ki", "pods": "110"}
    held = [
        {"names": [f"{each}@sha256:{_hex(chance, 64)}", f"{each}:1.0"], "sizeBytes": 90_000_000}
        for each in chance.sample(images, 30)
    ]
    return {
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": _metadata(
            name, chance, labels=labels, annotations={"node.alpha.kubernetes.io/ttl": "0"}
        ),
        "spec": {"providerID": f"cloud:///i-{_hex(chance, 17)}"},
        "status": {
            "allocatable": room,
            "capacity": room,
            "conditions": _conditions("MemoryPressure", "DiskPressure", "PIDPressure", "Ready"),
            "images": held,
            "nodeInfo": {"kubeletVersion": "v1.34.3", "machineID": _hex(chance, 32)},
        },
    }


def _container(image: str, chance: random.Random) -> Object:
    probe = {
        "failureThreshold": 3,
        "httpGet": {"path": "/healthz", "port": 8080, "scheme": "HTTP"},
        "periodSeconds": 10,
        "successThreshold": 1,
        "timeoutSeconds": 1,
    }
    requests = {"cpu": f"{chance.randrange(1, 20) * 50}m", "memory": f"{chance.randrange(1, 4)}Gi"}
    return {
        "args": ["--listen=:8080", "--log-format=json"],
        "env": [{"name": f"SETTING_{i}", "value": f"v{_hex(chance, 30)}"} for i in range(14)],
        "image": f"{image}:1.0",
        "imagePullPolicy": "IfNotPresent",
        "livenessProbe": probe,
        "name": "main",
        "ports": [{"containerPort": 8080, "name": "http", "protocol": "TCP"}],
        "readinessProbe": probe,
        "resources": {"limits": {"memory": requests["memory"]}, "requests": requests},
        "terminationMessagePath": "/dev/termination-log",
        "terminationMessagePolicy": "File",
    }


def _owner(found: Object) -> list[Object]:
    identity = {key: found["metadata"][key] for key in ("name", "uid")}
    flags = {"blockOwnerDeletion": True, "controller": True}
    return [{"apiVersion": "apps/v1", "kind": found["kind"], **identity, **flags}]


def _application(
    number: int, replicas: int, nodes: int, chance: random.Random, image: str
) -> Iterator[Object]:
    name, namespace, digest = f"app-{number}", f"team-{number % 200}", f"h{_hex(chance, 9)}"
    labels = {"app.kubernetes.io/name": name, "app.kubernetes.io/part-of": namespace}
    annotations = {"checksum/config": f"c{_hex(chance, 63)}", "prometheus.io/scrape": "true"}
    spec = {
        "containers": [_container(image, chance)],
        "dnsPolicy": "ClusterFirst",
        "restartPolicy": "Always",
        "schedulerName": "default-scheduler",
        "securityContext": {"runAsNonRoot": True},
        "serviceAccountName": name,
        "terminationGracePeriodSeconds": 30,
    }

    def workload(kind: str, title: str, own: dict[str, str], **more: Any) -> Object:
        template = {"metadata": {"annotations": annotations, "labels": own}, "spec": spec}
        return {
            "apiVersion": "apps/v1",
            "kind": kind,
            "metadata": _metadata(title, chance, namespace=namespace, labels=own, **more),
            "spec": {"replicas": replicas, "selector": {"matchLabels": own}, "template": template},
            "status": {"readyReplicas": replicas, "replicas": replicas},
        }

    deployment = workload("Deployment", name, labels)
    hashed = labels | {"pod-template-hash": digest}
    owner = workload("ReplicaSet", f"{name}-{digest}", hashed, ownerReferences=_owner(deployment))
    yield from (deployment, owner)
    for index in range(replicas):
        yield _pod(owner, index, f"node-{chance.randrange(nodes)}", chance)


def _pod(owner: Object, index: int, node: str, chance: random.Random) -> Object:
    template, prefix = owner["spec"]["template"], f"{owner['metadata']['name']}-"
    [container], token = template["spec"]["containers"], f"kube-api-access-{_hex(chance, 5)}"
    mount = {"mountPath": "/var/run/secrets/kubernetes.io/serviceaccount", "name": token}
    namespace_file = {"fieldRef": {"fieldPath": "metadata.namespace"}, "path": "namespace"}
    sources = [
        {"serviceAccountToken": {"expirationSeconds": 3607, "path": "token"}},
        {"configMap": {"items": [{"key": "ca.crt", "path": "ca.crt"}], "name": "kube-root-ca.crt"}},
        {"downwardAPI": {"items": [namespace_file]}},
    ]
    tolerated = {"effect": "NoExecute", "operator": "Exists", "tolerationSeconds": 300}
    address = f"10.{chance.randrange(256)}.{chance.randrange(256)}.{chance.randrange(256)}"
    running = {
        "allocatedResources": container["resources"]["requests"],
        "containerID": f"containerd://{_hex(chance, 64)}",
        "image": container["image"],
        "imageID": f"{container['image']}@sha256:{_hex(chance, 64)}",
        "lastState": {},
        "name": "main",
        "ready": True,
        "resources": container["resources"],
        "restartCount": 0,
        "state": {"running": {"startedAt": _TIME}},
        "volumeMounts": [mount],
    }
    more = {"generateName": prefix, "ownerReferences": _owner(owner), **template["metadata"]}
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": _metadata(
            f"{prefix}{index:05}", chance, namespace=owner["metadata"]["namespace"], **more
        ),
        "spec": {
            **template["spec"],
            "containers": [container | {"volumeMounts": [mount]}],
            "nodeName": node,
            "preemptionPolicy": "PreemptLowerPriority",
            "priority": 0,
            "tolerations": [
                {"key": f"node.kubernetes.io/{each}", **tolerated}
                for each in ("not-ready", "unreachable")
            ],
            "volumes": [{"name": token, "projected": {"defaultMode": 420, "sources": sources}}],
        },
        "status": {
            "conditions": _conditions(
                "PodReadyToStartContainers",
                "Initialized",
                "Ready",
                "ContainersReady",
                "PodScheduled",
            ),
            "containerStatuses": [running],
            "phase": "Running",
            "podIP": address,
            "podIPs": [{"ip": address}],
            "qosClass": "Burstable",
            "startTime": _TIME,
        },
    }
