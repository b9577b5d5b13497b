# A deleted StatefulSet pod comes back, and a bare pod does not.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '30'}, allocatable: {cpu: '8', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 2
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db, version: v1}}
    spec:
      containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 500m}}}]
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference: {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-a]}]}
---
apiVersion: v1
kind: Pod
metadata: {name: debug, labels: {app: debug, version: v1}}
spec:
  containers: [{name: main, image: 'debug:1', resources: {requests: {cpu: 500m}}}]
  nodeSelector: {topology.kubernetes.io/zone: zone-b}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: replace-deleted}
steps:
- cordon: {nodes: [a1]}
- delete: {kind: Pod, name: db-0}
- delete: {kind: Pod, name: debug}
