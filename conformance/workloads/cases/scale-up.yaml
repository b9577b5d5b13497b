# A scale-up that leaves pods pending is done, and a scale-down takes those first.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '2', memory: 16Gi, pods: '30'}, allocatable: {cpu: '2', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b}}
status: {capacity: {cpu: '3', memory: 16Gi, pods: '30'}, allocatable: {cpu: '3', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, version: v1}}
    spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: '1'}}}]}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: scale-up}
steps:
- scale: {kind: Deployment, name: web, replicas: 7}
- scale: {kind: Deployment, name: web, replicas: 6}
- scale: {kind: Deployment, name: web, replicas: 5}
- scale: {kind: Deployment, name: web, replicas: 0}
- scale: {kind: Deployment, name: web, replicas: 1}
