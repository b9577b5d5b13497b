# Scaling a stuck rollout shares the change between its ReplicaSets in proportion.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '16', memory: 16Gi, pods: '30'}, allocatable: {cpu: '16', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 10
  selector: {matchLabels: {app: web}}
  strategy: {rollingUpdate: {maxSurge: 3, maxUnavailable: 2}}
  template:
    metadata: {labels: {app: web, version: v1}}
    spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 100m}}}]}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: rollout-scaled-while-stuck}
steps:
- patch:
    kind: Deployment
    name: web
    merge:
      spec:
        template:
          metadata: {labels: {version: v2}}
          spec: {containers: [{name: main, image: 'web:2', resources: {requests: {cpu: '20'}}}]}
- scale: {kind: Deployment, name: web, replicas: 15}
- scale: {kind: Deployment, name: web, replicas: 5}
