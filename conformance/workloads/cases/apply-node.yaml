# A Node's manifest keeps the cordon and the labels that others set, and adds its own.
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
apiVersion: schedviz/v1
kind: Scenario
metadata:
  name: apply-node
  annotations: {before: kubectl label node a1 disk=ssd; kubectl cordon a1, from: dump}
steps:
- apply:
  - apiVersion: v1
    kind: Node
    metadata:
      name: a1
      labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}
    status:
      capacity: {cpu: '8', memory: 16Gi, pods: '30'}
      allocatable: {cpu: '8', memory: 16Gi, pods: '30'}
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: fast}
    spec:
      selector:
        matchLabels: {app: fast}
      replicas: 1
      template:
        metadata:
          labels: {app: fast, version: v1}
        spec:
          containers:
          - name: main
            image: fast:1
            resources:
              requests: {cpu: 500m}
          nodeSelector: {disk: ssd}
- apply:
  - apiVersion: v1
    kind: Node
    metadata:
      name: a1
      labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a, tier: gold}
    status:
      capacity: {cpu: '8', memory: 16Gi, pods: '30'}
      allocatable: {cpu: '8', memory: 16Gi, pods: '30'}
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: gold}
    spec:
      selector:
        matchLabels: {app: gold}
      replicas: 1
      template:
        metadata:
          labels: {app: gold, version: v1}
        spec:
          containers:
          - name: main
            image: gold:1
            resources:
              requests: {cpu: 500m}
          nodeSelector: {disk: ssd, tier: gold}
- uncordon:
    nodes: [a1]
