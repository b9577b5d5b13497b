# A Job has no scale, so maxUnavailable and a percentage allow nothing. A number needs no scale.
apiVersion: v1
kind: Node
metadata:
  name: a1
  labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}
status:
  capacity: {cpu: '8', memory: 16Gi, pods: '30'}
  allocatable: {cpu: '8', memory: 16Gi, pods: '30'}
---
apiVersion: v1
kind: Node
metadata:
  name: b1
  labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b}
status:
  capacity: {cpu: '8', memory: 16Gi, pods: '30'}
  allocatable: {cpu: '8', memory: 16Gi, pods: '30'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector:
    matchLabels: {app: web}
  replicas: 2
  template:
    metadata:
      labels: {app: web, version: v1, team: shop}
    spec:
      containers:
      - name: main
        image: web:1
        resources:
          requests: {cpu: 500m}
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference:
              matchExpressions:
              - key: topology.kubernetes.io/zone
                operator: In
                values: [zone-a]
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate}
spec:
  template:
    metadata:
      labels: {app: migrate, version: v1, team: shop}
    spec:
      containers:
      - name: main
        image: migrate:1
        resources:
          requests: {cpu: 500m}
      nodeSelector: {topology.kubernetes.io/zone: zone-b}
      restartPolicy: Never
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: shop}
spec:
  selector:
    matchLabels: {team: shop}
  maxUnavailable: 1
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: budget-over-job}
steps:
- drain:
    nodes: [a1]
- apply:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: shop}
    spec:
      selector:
        matchLabels: {team: shop}
      minAvailable: 10%
- drain:
    nodes: [a1]
- apply:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: shop}
    spec:
      selector:
        matchLabels: {team: shop}
      minAvailable: 2
- drain:
    nodes: [a1]
