# A victim on a dead node never leaves, so the pod that preempted it keeps waiting.
apiVersion: v1
kind: Node
metadata:
  name: a1
  labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}
status:
  capacity: {cpu: '1', memory: 16Gi, pods: '30'}
  allocatable: {cpu: '1', memory: 16Gi, pods: '30'}
---
apiVersion: v1
kind: Node
metadata:
  name: b1
  labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b}
status:
  capacity: {cpu: '1', memory: 16Gi, pods: '30'}
  allocatable: {cpu: '1', memory: 16Gi, pods: '30'}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 100
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector:
    matchLabels: {app: web}
  replicas: 1
  template:
    metadata:
      labels: {app: web, version: v1}
    spec:
      containers:
      - name: main
        image: web:1
        resources:
          requests: {cpu: 600m}
      tolerations:
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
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
  name: dead-node-preemption
  annotations: {plane: node-lifecycle, dumpAfter: '1'}
steps:
- taint:
    nodes: [a1]
    taint: node.kubernetes.io/unreachable:NoExecute
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: urgent}
    spec:
      selector:
        matchLabels: {app: urgent}
      replicas: 1
      template:
        metadata:
          labels: {app: urgent, version: v1}
        spec:
          containers:
          - name: main
            image: urgent:1
            resources:
              requests: {cpu: 600m}
          tolerations:
          - {operator: Exists}
          priorityClassName: high
          nodeSelector: {topology.kubernetes.io/zone: zone-a}
- taint:
    nodes: [a1]
    taint: node.kubernetes.io/unreachable-
