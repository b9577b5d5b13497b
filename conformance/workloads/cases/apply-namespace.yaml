# A Namespace's manifest keeps the labels that others set, and adds its own.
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
kind: Namespace
metadata: {name: default}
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
  name: apply-namespace
  annotations: {before: kubectl label namespace default team=shop, from: dump}
steps:
- apply:
  - apiVersion: v1
    kind: Namespace
    metadata: {name: default}
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: first}
    spec:
      selector:
        matchLabels: {app: first}
      replicas: 1
      template:
        metadata:
          labels: {app: first, version: v1}
        spec:
          containers:
          - name: main
            image: first:1
            resources:
              requests: {cpu: 500m}
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels: {app: web}
                namespaceSelector:
                  matchLabels: {team: shop}
- apply:
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: default
      labels: {tier: gold}
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: second}
    spec:
      selector:
        matchLabels: {app: second}
      replicas: 1
      template:
        metadata:
          labels: {app: second, version: v1}
        spec:
          containers:
          - name: main
            image: second:1
            resources:
              requests: {cpu: 500m}
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels: {app: web}
                namespaceSelector:
                  matchLabels: {team: shop, tier: gold}
