# While its first pod is stuck, an ordered StatefulSet replaces no other. A parallel one does.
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
  capacity: {cpu: '6', memory: 16Gi, pods: '30'}
  allocatable: {cpu: '6', memory: 16Gi, pods: '30'}
---
apiVersion: v1
kind: Node
metadata:
  name: c1
  labels: {kubernetes.io/hostname: c1, topology.kubernetes.io/zone: zone-c}
status:
  capacity: {cpu: '2', memory: 16Gi, pods: '30'}
  allocatable: {cpu: '2', memory: 16Gi, pods: '30'}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  selector:
    matchLabels: {app: db}
  replicas: 2
  template:
    metadata:
      labels: {app: db, version: v1}
    spec:
      containers:
      - name: main
        image: db:1
        resources:
          requests: {cpu: 500m}
      tolerations:
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 1}
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference:
              matchExpressions:
              - key: topology.kubernetes.io/zone
                operator: In
                values: [zone-a]
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: db}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: cache}
spec:
  selector:
    matchLabels: {app: cache}
  replicas: 2
  podManagementPolicy: Parallel
  template:
    metadata:
      labels: {app: cache, version: v1}
    spec:
      containers:
      - name: main
        image: cache:1
        resources:
          requests: {cpu: 500m}
      tolerations:
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 1}
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference:
              matchExpressions:
              - key: topology.kubernetes.io/zone
                operator: In
                values: [zone-a]
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
---
apiVersion: schedviz/v1
kind: Scenario
metadata:
  name: dead-node-ordered
  annotations: {plane: node-lifecycle, dumpAfter: '1'}
steps:
- taint:
    nodes: [a1]
    taint: node.kubernetes.io/unreachable:NoExecute
- drain:
    nodes: [b1]
- uncordon:
    nodes: [b1]
- taint:
    nodes: [a1]
    taint: node.kubernetes.io/unreachable-
