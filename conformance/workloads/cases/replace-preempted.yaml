# Preempted pods are replaced by their owners, where there is room.
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
---
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '3', memory: 16Gi, pods: '30'}, allocatable: {cpu: '3', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b}}
status: {capacity: {cpu: '1', memory: 16Gi, pods: '30'}, allocatable: {cpu: '1', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, version: v1}}
    spec:
      containers: [{name: main, image: 'web:1', resources: {requests: {cpu: '1'}}}]
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference: {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-a]}]}
---
apiVersion: v1
kind: Pod
metadata: {name: debug, labels: {app: debug, version: v1}}
spec:
  containers: [{name: main, image: 'debug:1', resources: {requests: {cpu: '1'}}}]
  nodeSelector: {topology.kubernetes.io/zone: zone-a}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: replace-preempted}
steps:
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: urgent}
    spec:
      replicas: 1
      selector: {matchLabels: {app: urgent}}
      template:
        metadata: {labels: {app: urgent, version: v1}}
        spec:
          containers: [{name: main, image: 'urgent:1', resources: {requests: {cpu: '3'}}}]
          priorityClassName: high
- delete: {kind: Deployment, name: urgent}
