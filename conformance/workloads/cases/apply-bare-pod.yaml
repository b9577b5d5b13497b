# A pod's manifest, unchanged or with a new image, leaves it on its node.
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
  labels: {app: one, version: v1}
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
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: apply-bare-pod}
steps:
- cordon:
    nodes: [a1]
- apply:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: one
      labels: {app: one, version: v1}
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
- apply:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: one
      labels: {app: one, version: v2}
    spec:
      containers:
      - name: main
        image: one:2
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
