# Deleting a pod again does nothing, and force frees its name.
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
apiVersion: schedviz/v1
kind: Scenario
metadata:
  name: dead-node-force-delete
  annotations: {plane: node-lifecycle, dumpAfter: '1'}
steps:
- taint:
    nodes: [a1]
    taint: node.kubernetes.io/unreachable:NoExecute
- delete: {kind: Pod, name: db-0}
- delete: {kind: Pod, name: db-0, force: true}
