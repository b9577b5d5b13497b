# With matchLabelKeys from the start, rollouts stay even and anti-affinity does not deadlock.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '32', memory: 16Gi, pods: '30'}, allocatable: {cpu: '32', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4
  selector: {matchLabels: {app: web}}
  strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  template:
    metadata: {labels: {app: web, version: v1}}
    spec:
      containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
        labelSelector: {matchLabels: {app: web}}
        matchLabelKeys: [pod-template-hash]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec:
  replicas: 2
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api, version: v1}}
    spec:
      containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 100m}}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector: {matchLabels: {app: api}}
            matchLabelKeys: [pod-template-hash]
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: rollout-match-label-keys}
steps:
- patch:
    kind: Deployment
    name: web
    merge:
      spec: {template: {metadata: {labels: {version: v2}}, spec: {containers: [{name: main, image: 'web:2'}]}}}
- patch:
    kind: Deployment
    name: api
    merge:
      spec: {template: {metadata: {labels: {version: v2}}, spec: {containers: [{name: main, image: 'api:2'}]}}}
