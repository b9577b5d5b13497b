# The first replica is Pending. A smaller request restarts the only ready one, which has scratch data.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {allocatable: {cpu: '4', memory: 8Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: a2, labels: {kubernetes.io/hostname: a2, topology.kubernetes.io/zone: zone-a}}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: metrics}
spec:
  replicas: 1
  ordinals: {start: 1}
  podManagementPolicy: Parallel
  selector: {matchLabels: {app: metrics}}
  template:
    metadata: {labels: {app: metrics}}
    spec:
      containers: [{name: main, image: 'app:1', env: [{name: MODE, value: fast}], resources: {requests: {cpu: 2500m}}}]
      volumes: [{name: scratch, emptyDir: {}}]
---
apiVersion: schedviz/v1
kind: Scenario
steps:
- patch: {kind: StatefulSet, name: metrics, merge: {spec: {replicas: 2, ordinals: {start: 0}}}}
