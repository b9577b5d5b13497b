# An ordered StatefulSet stops at its first pending pod, and a parallel one does not.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: a2, labels: {kubernetes.io/hostname: a2, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: ordered}
spec:
  replicas: 4
  selector: {matchLabels: {app: ordered}}
  template:
    metadata: {labels: {app: ordered, version: v1}}
    spec:
      containers: [{name: main, image: 'ordered:1', resources: {requests: {cpu: 500m}}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: ordered}}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: offset}
spec:
  replicas: 2
  selector: {matchLabels: {app: offset}}
  ordinals: {start: 5}
  template:
    metadata: {labels: {app: offset, version: v1}}
    spec: {containers: [{name: main, image: 'offset:1', resources: {requests: {cpu: 100m}}}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: stuck}
spec:
  replicas: 3
  selector: {matchLabels: {app: stuck}}
  template:
    metadata: {labels: {app: stuck, version: v1}}
    spec: {containers: [{name: main, image: 'stuck:1', resources: {requests: {cpu: '8'}}}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: parallel}
spec:
  replicas: 3
  selector: {matchLabels: {app: parallel}}
  podManagementPolicy: Parallel
  template:
    metadata: {labels: {app: parallel, version: v1}}
    spec: {containers: [{name: main, image: 'parallel:1', resources: {requests: {cpu: '8'}}}]}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: create-statefulsets}
steps:
- addNodes: {like: a1, count: 1}
- addNodes: {like: a1, count: 1}
