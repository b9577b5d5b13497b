# Over pods with no owner, a budget expects none, and allows nothing unless minAvailable is a number.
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
  name: two
  labels: {app: two, version: v1, team: shop}
spec:
  containers:
  - name: main
    image: two:1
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
  maxUnavailable: 1
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: budget-over-bare-pods}
steps:
- drain:
    nodes: [a1]
    force: true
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
    force: true
- apply:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: shop}
    spec:
      selector:
        matchLabels: {team: shop}
      minAvailable: 1
- drain:
    nodes: [a1]
    force: true
