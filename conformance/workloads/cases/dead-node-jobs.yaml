# A Job replaces a terminating pod, unless its podReplacementPolicy is Failed.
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
apiVersion: batch/v1
kind: Job
metadata: {name: eager}
spec:
  template:
    metadata:
      labels: {app: eager, version: v1}
    spec:
      containers:
      - name: main
        image: eager:1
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
      restartPolicy: Never
---
apiVersion: batch/v1
kind: Job
metadata: {name: patient}
spec:
  podReplacementPolicy: Failed
  template:
    metadata:
      labels: {app: patient, version: v1}
    spec:
      containers:
      - name: main
        image: patient:1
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
      restartPolicy: Never
---
apiVersion: schedviz/v1
kind: Scenario
metadata:
  name: dead-node-jobs
  annotations: {plane: node-lifecycle, dumpAfter: '1'}
steps:
- taint:
    nodes: [a1]
    taint: node.kubernetes.io/unreachable:NoExecute
- taint:
    nodes: [a1]
    taint: node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
