# Why is this rollout stuck?
# Three replicas avoid one another on three nodes. The new pod needs an old one to go, and with
# maxUnavailable rounded down to 0, none may.
apiVersion: v1
kind: List
items:
- kind: Node
  metadata:
    name: node-a1
    labels: {kubernetes.io/hostname: node-a1, topology.kubernetes.io/zone: zone-a}
    creationTimestamp: &then 2026-01-05T09:00:00Z
  status: &size {allocatable: {cpu: 4, memory: 16Gi, pods: 110}}
- kind: Node
  metadata:
    name: node-b1
    labels: {kubernetes.io/hostname: node-b1, topology.kubernetes.io/zone: zone-b}
    creationTimestamp: *then
  status: *size
- kind: Node
  metadata:
    name: node-c1
    labels: {kubernetes.io/hostname: node-c1, topology.kubernetes.io/zone: zone-c}
    creationTimestamp: *then
  status: *size
- kind: Deployment
  apiVersion: apps/v1
  metadata: {name: gateway, namespace: edge, creationTimestamp: *then}
  spec:
    replicas: 3
    selector: {matchLabels: {app: gateway}}
    template:
      metadata: {labels: {app: gateway}}
      spec: &gateway-spec
        containers: [{name: gateway, image: "gateway:1.4", resources: {requests: {cpu: 500m, memory: 512Mi}}}]
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - {labelSelector: {matchLabels: {app: gateway}}, topologyKey: kubernetes.io/hostname}
- kind: ReplicaSet
  apiVersion: apps/v1
  metadata: {name: gateway-7f6b5d, namespace: edge, creationTimestamp: *then}
  spec: {selector: {matchLabels: {app: gateway, pod-template-hash: 7f6b5d}}}
- kind: Pod
  metadata: &gateway
    name: gateway-7f6b5d-k7b2w
    namespace: edge
    labels: {app: gateway, pod-template-hash: 7f6b5d}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: gateway-7f6b5d, controller: true}]
    creationTimestamp: *then
  spec: {<<: *gateway-spec, nodeName: node-a1}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *gateway, name: gateway-7f6b5d-mxc3v}
  spec: {<<: *gateway-spec, nodeName: node-b1}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *gateway, name: gateway-7f6b5d-n4d4t}
  spec: {<<: *gateway-spec, nodeName: node-c1}
  status: {phase: Running}
---
apiVersion: schedviz/v1
kind: Scenario
steps:
- patch:
    kind: Deployment
    namespace: edge
    name: gateway
    merge: {spec: {template: {spec: {containers: [{name: gateway, image: "gateway:1.5"}]}}}}
