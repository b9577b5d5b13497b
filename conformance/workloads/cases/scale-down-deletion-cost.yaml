# A ReplicaSet keeps its old pods when its template changes, and their deletion cost outranks doubling up.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: c1, labels: {kubernetes.io/hostname: c1, topology.kubernetes.io/zone: zone-c}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, version: v1}, annotations: {controller.kubernetes.io/pod-deletion-cost: '100'}}
    spec:
      containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
      nodeSelector: {topology.kubernetes.io/zone: zone-a}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: scale-down-deletion-cost}
steps:
- apply:
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, version: v2}}
        spec:
          containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 500m}}}]
          nodeSelector: {topology.kubernetes.io/zone: zone-b}
- apply:
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: web}
    spec:
      replicas: 6
      selector: {matchLabels: {app: web}}
      template:
        metadata:
          labels: {app: web, version: v3}
          annotations: {controller.kubernetes.io/pod-deletion-cost: '-5'}
        spec:
          containers: [{name: main, image: 'web:3', resources: {requests: {cpu: 500m}}}]
          nodeSelector: {topology.kubernetes.io/zone: zone-c}
- scale: {kind: ReplicaSet, name: web, replicas: 5}
- scale: {kind: ReplicaSet, name: web, replicas: 3}
