# An ordered StatefulSet neither shrinks nor updates while a lower ordinal is pending.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db, version: v1}}
    spec: {containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 500m}}}]}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: scale-statefulset-held}
steps:
- cordon: {nodes: [a1]}
- delete: {kind: Pod, name: db-0}
- scale: {kind: StatefulSet, name: db, replicas: 2}
- patch:
    kind: StatefulSet
    name: db
    merge:
      spec: {template: {metadata: {labels: {version: v2}}, spec: {containers: [{name: main, image: 'db:2'}]}}}
- uncordon: {nodes: [a1]}
