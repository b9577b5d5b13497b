# A pod with no owner counts as healthy but not as expected, so even maxUnavailable 0 lets one go.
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
  replicas: 1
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
apiVersion: v1
kind: Pod
metadata:
  name: one
  labels: {app: one, version: v1, team: shop}
spec:
  containers:
  - name: main
    image: one:1
    resources:
      requests: {cpu: 500m}
  nodeSelector: {topology.kubernetes.io/zone: zone-b}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: shop}
spec:
  selector:
    matchLabels: {team: shop}
  maxUnavailable: 0
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: budget-over-mixed-pods}
steps:
- drain:
    nodes: [a1]
