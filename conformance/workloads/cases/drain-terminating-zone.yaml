# An evicted pod holds its zone while it terminates, so its replacement goes to a smaller node in another.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a, pool: general}}
status: {capacity: {cpu: '128', memory: 16Gi, pods: '30'}, allocatable: {cpu: '128', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: a2, labels: {kubernetes.io/hostname: a2, topology.kubernetes.io/zone: zone-a, pool: general}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '30'}, allocatable: {cpu: '8', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b, pool: general}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hard}
spec:
  replicas: 1
  selector: {matchLabels: {app: hard}}
  template:
    metadata: {labels: {app: hard, version: v1}}
    spec:
      containers: [{name: main, image: 'hard:1', resources: {requests: {cpu: 1}}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: hard}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: soft}
spec:
  replicas: 1
  selector: {matchLabels: {app: soft}}
  template:
    metadata: {labels: {app: soft, version: v1}}
    spec:
      containers: [{name: main, image: 'soft:1', resources: {requests: {cpu: 1}}}]
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm: {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: soft}}}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: drain-terminating-zone}
steps:
- drain: {nodes: [a1]}
