# Why did my replicas clump after a rollout?
# Spread counted the old pods while the new ones were placed. Once the old ones are gone, the
# zones are further apart than maxSkew allows.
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
  metadata: {name: api, namespace: shop, creationTimestamp: *then}
  spec:
    replicas: 3
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec: &api-spec
        containers: [{name: api, image: "api:1.4", resources: {requests: {cpu: 250m, memory: 256Mi}}}]
        topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app: api}}
- kind: ReplicaSet
  apiVersion: apps/v1
  metadata: {name: api-9c8d7b, namespace: shop, creationTimestamp: *then}
  spec: {selector: {matchLabels: {app: api, pod-template-hash: 9c8d7b}}}
- kind: Pod
  metadata: &api
    name: api-9c8d7b-k7b2w
    namespace: shop
    labels: {app: api, pod-template-hash: 9c8d7b}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: api-9c8d7b, controller: true}]
    creationTimestamp: *then
  spec: {<<: *api-spec, nodeName: node-a1}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *api, name: api-9c8d7b-mxc3v}
  spec: {<<: *api-spec, nodeName: node-b1}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *api, name: api-9c8d7b-n4d4t}
  spec: {<<: *api-spec, nodeName: node-c1}
  status: {phase: Running}
- kind: Deployment
  apiVersion: apps/v1
  metadata: {name: reports, namespace: shop, creationTimestamp: *then}
  spec:
    replicas: 3
    selector: {matchLabels: {app: reports}}
    template:
      metadata: {labels: {app: reports}}
      spec: &reports-spec
        containers: [{name: reports, image: "reports:1.4", resources: {requests: {cpu: 1, memory: 4Gi}}}]
- kind: ReplicaSet
  apiVersion: apps/v1
  metadata: {name: reports-64bd8f, namespace: shop, creationTimestamp: *then}
  spec: {selector: {matchLabels: {app: reports, pod-template-hash: 64bd8f}}}
- kind: Pod
  metadata: &reports
    name: reports-64bd8f-k7b2w
    namespace: shop
    labels: {app: reports, pod-template-hash: 64bd8f}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: reports-64bd8f, controller: true}]
    creationTimestamp: *then
  spec: {<<: *reports-spec, nodeName: node-b1}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *reports, name: reports-64bd8f-mxc3v}
  spec: {<<: *reports-spec, nodeName: node-c1}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *reports, name: reports-64bd8f-n4d4t}
  spec: {<<: *reports-spec, nodeName: node-c1}
  status: {phase: Running}
---
apiVersion: schedviz/v1
kind: Scenario
steps:
- restart: {kind: Deployment, namespace: shop, name: api}
expect:
- namespace: shop
  selector: app=api
  maxSkew: {topologyKey: topology.kubernetes.io/zone, atMost: 1}
