# No kubelet confirms the eviction.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1}}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 1
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 100m}}}]
      tolerations: [{key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 1, effect: NoExecute}]
---
apiVersion: v1
kind: Node
metadata: {name: a2, labels: {kubernetes.io/hostname: a2}}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '30'}}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {annotations: {plane: node-lifecycle}}
steps:
- taint: {nodes: [a1], taint: 'node.kubernetes.io/unreachable:NoExecute'}
- drain: {nodes: [a1]}
