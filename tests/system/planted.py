"""Input with a marker in every place that can hold a secret. Each marker names its place."""

import base64
import json
import re

from tests.builders import config, container, node, observed, pod, scenario, thing

KEPT = "kept-in-a-label"
_MARKER = re.compile(rb"hush-[a-z-]+")
_IN_BASE64 = base64.b64encode(b"hush-secret-data")


def markers_in(content):
    return {found.decode() for found in _MARKER.findall(content)} | (
        {"hush-secret-data"} if _IN_BASE64 in content else set()
    )


def annotated(place):
    applied = json.dumps({"spec": {"env": f"hush-{place}-last-applied"}})
    annotations = {
        "example.com/token": f"hush-{place}-annotation",
        "kubectl.kubernetes.io/last-applied-configuration": applied,
    }
    return {"annotations": annotations}


def planted_container(place, name="main"):
    header = {"name": "Authorization", "value": f"hush-{place}-probe"}
    return container(
        "100m",
        name=name,
        image=f"me:hush-{place}-image/x@registry.example/app:1?token=hush-{place}-image-query",
        command=[f"hush-{place}-command"],
        args=[f"--password=hush-{place}-args"],
        env=[
            {"name": "PASSWORD", "value": f"hush-{place}-env"},
            {
                "name": "KEY",
                "valueFrom": {"secretKeyRef": {"name": "s", "key": f"hush-{place}-key"}},
            },
        ],
        envFrom=[{"secretRef": {"name": f"hush-{place}-env-from"}}],
        livenessProbe={"httpGet": {"port": 80, "httpHeaders": [header]}},
        lifecycle={"preStop": {"exec": {"command": [f"hush-{place}-hook"]}}},
    )


def pod_spec(place):
    claim = {"metadata": annotated(f"{place}-claim"), "spec": claim_spec()}
    return {
        "containers": [planted_container(place)],
        "initContainers": [
            planted_container(f"{place}-init", "init") | {"restartPolicy": "Always"}
        ],
        "imagePullSecrets": [{"name": f"hush-{place}-pull"}],
        "volumes": [
            {"name": "a", "secret": {"secretName": f"hush-{place}-volume"}},
            {"name": "b", "csi": {"driver": "d", "volumeAttributes": {"k": f"hush-{place}-csi"}}},
            {"name": "d", "hostPath": {"path": f"/hush-{place}-host-path"}},
            {"name": "c", "ephemeral": {"volumeClaimTemplate": claim}},
        ],
    }


def claim_spec():
    return {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}


def grouped(version, *arguments, **fields):
    return thing(*arguments, **fields) | {"apiVersion": version}


def workload(kind, name, version="apps/v1", **spec):
    place, labels = kind.lower(), {"app": name}
    template = {
        "metadata": {"labels": labels} | annotated(f"{place}-template"),
        "spec": pod_spec(place),
    }
    if version == "batch/v1":
        template["spec"]["restartPolicy"] = "Never"
    selector = labels if kind == "ReplicationController" else {"matchLabels": labels}
    spec |= {"template": template} | ({} if version == "batch/v1" else {"selector": selector})
    if kind == "CronJob":
        job = {"metadata": annotated("job-template"), "spec": spec}
        spec = {"schedule": "@daily", "jobTemplate": job}
    return grouped(version, kind, name, metadata=annotated(place), spec=spec)


def event(about, reason, message, version="v1"):
    reference, text = ("involvedObject", "message") if version == "v1" else ("regarding", "note")
    body = {reference: {"kind": about, "name": "stuck"}, text: message, "reason": reason}
    name = f"stuck.{reason.lower()}"
    return observed(grouped(version, "Event", name, metadata=annotated("event"), **body))


def recorded_causes():
    """Events and statuses, whose messages can repeat parts of a pod."""
    denied = 'admission webhook "w" denied the request: hush-denial in {"env": "hush-denied-env"}'
    invalid = 'Pod "p" is invalid: spec.containers[0].env[0].name: Invalid value: "hush-invalid"'
    pull = 'Failed to pull image "app:1": Get "https://me:hush-registry@r/x?sig=hush-signature"'
    waits = {
        "ErrImagePull": pull,
        "RunContainerError": "hush-run",
        "CrashLoopBackOff": "hush-crash",
    }
    containers = [
        {"name": reason.lower(), "state": {"waiting": {"reason": reason, "message": message}}}
        for reason, message in waits.items()
    ]

    def conditions(**messages):
        each = ({"type": k, "status": "True", "message": v} for k, v in messages.items())
        return {"conditions": list(each)}

    extender = "failed filter with extender at URL https://me:hush-recorded/x@e/f?k=hush-recorded"
    unplaced = {"conditions": [{"type": "PodScheduled", "status": "False", "message": extender}]}
    failure = conditions(ReplicaFailure=denied, Available="hush-available")
    finished = conditions(Finished="hush-finished")
    return [
        event("ReplicaSet", "FailedCreate", denied),
        event("Deployment", "ReplicaSetCreateError", invalid, "events.k8s.io/v1"),
        event("Pod", "Failed", pull),
        event("Pod", "FailedScheduling", extender),
        observed(pod("unplaced", status=unplaced)),
        event("Pod", "BackOff", "hush-back-off"),
        event("Pod", "Unhealthy", "Liveness probe failed: hush-probe-output"),
        event("Pod", "FailedMount", "mount failed\nMounting arguments: -o hush-mount"),
        event("Pod", "FailedCreatePodSandBox", 'failed (add): {"token": "hush-network"}'),
        event("PersistentVolumeClaim", "ProvisioningFailed", "bad password: hush-provisioner"),
        observed(pod("stuck", on="a", status={"containerStatuses": containers})),
        observed(thing("ReplicaSet", "stuck", spec={"replicas": 0}, status=failure)),
        observed(grouped("kueue.x-k8s.io/v1beta1", "Workload", "done", status=finished)),
    ]


def cluster_objects():
    status = {
        "phase": "Running",
        "message": "hush-status",
        "conditions": [{"type": "Ready", "status": "False", "message": "hush-condition"}],
        "containerStatuses": [{"name": "main", "state": {"terminated": {"message": "hush-exit"}}}],
    }
    node_status = {
        "conditions": [{"type": "Ready", "status": "True", "message": "hush-node-status"}],
        "images": [{"names": ["hush-node-image@registry.example/app:1"], "sizeBytes": 1}],
    }
    opaque = [{"opaque": {"driver": "d", "parameters": {"key": "hush-opaque"}}}]
    devices = {"requests": [{"name": "r", "exactly": {"deviceClassName": "gpu"}}], "config": opaque}
    csi = {"driver": "d", "volumeHandle": "h", "volumeAttributes": {"key": "hush-volume-csi"}}
    claims = [{"metadata": {"name": "data"} | annotated("set-claim"), "spec": claim_spec()}]
    return [
        node("a", labels={"note": KEPT}, status=node_status) | {"spec": {"podCIDR": "hush-node"}},
        thing("Namespace", "default", metadata=annotated("namespace")),
        observed(pod("old", on="a", metadata=annotated("old"), status=status, **pod_spec("old"))),
        pod("new", labels={"note": KEPT}, metadata=annotated("new"), **pod_spec("new")),
        workload("Deployment", "web"),
        observed(workload("ReplicaSet", "replicas")),
        workload("StatefulSet", "db", volumeClaimTemplates=claims),
        workload("DaemonSet", "agent"),
        workload("ReplicationController", "legacy", "v1"),
        workload("Job", "once", "batch/v1"),
        workload("CronJob", "daily", "batch/v1"),
        thing("Secret", "s", data={"key": _IN_BASE64.decode()}, stringData={"key": "hush-secret"}),
        thing("ConfigMap", "c", data={"settings.yaml": "password: hush-config-map"}),
        grouped(
            "storage.k8s.io/v1",
            "StorageClass",
            "disk",
            metadata={"annotations": {"storageclass.kubernetes.io/is-default-class": "true"}},
            provisioner="d",
            volumeBindingMode="WaitForFirstConsumer",
            parameters={"password": "hush-storage-class"},
        ),
        thing("PersistentVolume", "v", spec={"capacity": {"storage": "1Gi"}, "csi": csi}),
        grouped("resource.k8s.io/v1", "DeviceClass", "gpu", spec={"config": opaque}),
        grouped("resource.k8s.io/v1", "ResourceClaim", "gpu", spec={"devices": devices}),
        grouped(
            "resource.k8s.io/v1", "ResourceClaimTemplate", "t", spec={"spec": {"devices": devices}}
        ),
        thing("PodGroup", "gang", metadata=annotated("group"), spec={"minMember": 1}),
        grouped("example.com/v1", "Database", "d", spec={"password": "hush-operator"}),
        *recorded_causes(),
    ]


def for_a_real_server():
    """Those of the objects that an API server with no CRDs takes as they are."""
    refused = ("Node", "Namespace", "PersistentVolume", "PodGroup", "Database", "Workload")
    return [
        each
        for each in cluster_objects()
        if each["kind"] not in refused
        and each["apiVersion"] != "events.k8s.io/v1"
        and each.get("spec") != {"replicas": 0}
    ]


def instructions():
    extender = {
        "urlPrefix": "https://me:hush-extender-user@extender.invalid/x",
        "filterVerb": "filter",
        "ignorable": True,
        "tlsConfig": {"keyData": "hush-extender-key"},
    }
    others = [
        extender | {"urlPrefix": "https://me:hush-extender-slash/x@extender.invalid/x"},
        extender | {"urlPrefix": "https://extender.invalid/x?token=hush-extender-query"},
        extender | {"filterVerb": "filter#hush-extender-verb"},
    ]
    plugin = {"name": "NotInstalled", "args": {"token": "hush-plugin-args"}}
    settings = config(
        {"pluginConfig": [plugin]},
        extenders=[extender, *others],
        clientConnection={"kubeconfig": "hush-client-connection"},
    )
    volumes = [{"name": "d", "hostPath": {"path": "/hush-patch-host-path"}}]
    spec = {"containers": [planted_container("patch")], "volumes": volumes}
    change = {"metadata": annotated("patch"), "spec": spec}
    condition = {"type": "Ready", "status": "False", "message": "hush-patch-condition"}
    status = {"status": {"message": "hush-patch-status", "conditions": [condition]}}
    applied = [
        pod("applied", metadata=annotated("apply"), **pod_spec("apply")),
        workload("Deployment", "later"),
        event("Pod", "Unhealthy", "hush-applied-event"),
        thing("Secret", "applied", stringData={"key": "hush-apply-secret"}),
    ]
    steps = scenario(
        {"apply": applied},
        {"patch": {"kind": "Pod", "name": "new", "merge": change | status}},
        {"patch": {"kind": "Deployment", "name": "web", "merge": {"spec": {"template": change}}}},
    )
    return [settings, steps | {"metadata": {"name": "steps"} | annotated("scenario")}]


def kubeconfig():
    user = {"token": "hush-token", "client-key-data": "hush-client-key"}
    return {
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": "c", "cluster": {"server": "https://hush-server.invalid"}}],
        "users": [{"name": "hush-user", "user": user}],
    }
