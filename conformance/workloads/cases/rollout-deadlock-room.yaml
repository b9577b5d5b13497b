# The surge pod has no room, until a node is added.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '2', memory: 16Gi, pods: '30'}, allocatable: {cpu: '2', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: a2, labels: {kubernetes.io/hostname: a2, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '1', memory: 16Gi, pods: '30'}, allocatable: {cpu: '1', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, version: v1}}
    spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: '1'}}}]}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: rollout-deadlock-room}
steps:
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, version: v2}}
        spec: {containers: [{name: main, image: 'web:2', resources: {requests: {cpu: '1'}}}]}
- addNodes: {like: a2, count: 1}
