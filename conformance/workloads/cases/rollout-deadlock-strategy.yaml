# Allowing one unavailable pod releases a rollout that anti-affinity holds.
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
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, version: v1}}
    spec:
      containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: web}}}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: rollout-deadlock-strategy}
steps:
- restart: {kind: Deployment, name: web}
- patch:
    kind: Deployment
    name: web
    merge: {spec: {strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}}}
