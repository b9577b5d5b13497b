# Each zone keeps its size, so a quorum with a pod in each zone comes through. Another pool is left alone.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a, pool: general}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b, pool: general}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: c1, labels: {kubernetes.io/hostname: c1, topology.kubernetes.io/zone: zone-c, pool: general}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: d1, labels: {kubernetes.io/hostname: d1, topology.kubernetes.io/zone: zone-d, pool: other}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: quorum}
spec:
  replicas: 3
  selector: {matchLabels: {app: quorum}}
  template:
    metadata: {labels: {app: quorum, version: v1}}
    spec:
      containers: [{name: main, image: 'quorum:1', resources: {requests: {cpu: 1}}}]
      nodeSelector: {pool: general}
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: quorum}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: quorum}
spec: {selector: {matchLabels: {app: quorum}}, maxUnavailable: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cache}
spec:
  replicas: 2
  selector: {matchLabels: {app: cache}}
  template:
    metadata: {labels: {app: cache, version: v1}}
    spec:
      containers: [{name: main, image: 'cache:1', resources: {requests: {cpu: 500m}}}]
      nodeSelector: {topology.kubernetes.io/zone: zone-b}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tools}
spec:
  replicas: 1
  selector: {matchLabels: {app: tools}}
  template:
    metadata: {labels: {app: tools, version: v1}}
    spec:
      containers: [{name: main, image: 'tools:1', resources: {requests: {cpu: 500m}}}]
      nodeSelector: {pool: other}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: roll-zones}
steps:
- replaceNodes: {selector: pool=general, maxSurge: 1, maxUnavailable: 0}
