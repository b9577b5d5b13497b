# StatefulSets shrink from the highest ordinal, and follow a change of the first one.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 2
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db, version: v1}}
    spec: {containers: [{name: main, image: 'db:1', resources: {requests: {cpu: '1'}}}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: cache}
spec:
  replicas: 2
  selector: {matchLabels: {app: cache}}
  podManagementPolicy: Parallel
  template:
    metadata: {labels: {app: cache, version: v1}}
    spec: {containers: [{name: main, image: 'cache:1', resources: {requests: {cpu: '0'}}}]}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: scale-statefulset}
steps:
- scale: {kind: StatefulSet, name: db, replicas: 6}
- scale: {kind: StatefulSet, name: db, replicas: 3}
- scale: {kind: StatefulSet, name: cache, replicas: 4}
- patch: {kind: StatefulSet, name: cache, merge: {spec: {ordinals: {start: 2}}}}
- scale: {kind: StatefulSet, name: db, replicas: 0}
