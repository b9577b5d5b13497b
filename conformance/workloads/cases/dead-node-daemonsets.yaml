# A DaemonSet's pod on a dead node uses up one of maxUnavailable for as long as it stays.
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
  capacity: {cpu: '6', memory: 16Gi, pods: '30'}
  allocatable: {cpu: '6', memory: 16Gi, pods: '30'}
---
apiVersion: v1
kind: Node
metadata:
  name: c1
  labels: {kubernetes.io/hostname: c1, topology.kubernetes.io/zone: zone-c}
status:
  capacity: {cpu: '2', memory: 16Gi, pods: '30'}
  allocatable: {cpu: '2', memory: 16Gi, pods: '30'}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: logs}
spec:
  selector:
    matchLabels: {app: logs}
  template:
    metadata:
      labels: {app: logs, version: v1}
    spec:
      containers:
      - name: main
        image: logs:1
        resources:
          requests: {cpu: 100m}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: wide}
spec:
  selector:
    matchLabels: {app: wide}
  updateStrategy:
    rollingUpdate: {maxUnavailable: 2}
  template:
    metadata:
      labels: {app: wide, version: v1}
    spec:
      containers:
      - name: main
        image: wide:1
        resources:
          requests: {cpu: 100m}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: surging}
spec:
  selector:
    matchLabels: {app: surging}
  updateStrategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app: surging, version: v1}
    spec:
      containers:
      - name: main
        image: surging:1
        resources:
          requests: {cpu: 100m}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: tolerant}
spec:
  selector:
    matchLabels: {app: tolerant}
  updateStrategy:
    rollingUpdate: {maxUnavailable: 2}
  template:
    metadata:
      labels: {app: tolerant, version: v1}
    spec:
      containers:
      - name: main
        image: tolerant:1
        resources:
          requests: {cpu: 100m}
      tolerations:
      - {operator: Exists}
---
apiVersion: schedviz/v1
kind: Scenario
metadata:
  name: dead-node-daemonsets
  annotations: {plane: node-lifecycle, dumpAfter: '1'}
steps:
- taint:
    nodes: [a1]
    taint: node.kubernetes.io/unreachable:NoExecute
- apply:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      selector:
        matchLabels: {app: logs}
      template:
        metadata:
          labels: {app: logs, version: v2}
        spec:
          containers:
          - name: main
            image: logs:2
            resources:
              requests: {cpu: 100m}
- apply:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: wide}
    spec:
      selector:
        matchLabels: {app: wide}
      updateStrategy:
        rollingUpdate: {maxUnavailable: 2}
      template:
        metadata:
          labels: {app: wide, version: v2}
        spec:
          containers:
          - name: main
            image: wide:2
            resources:
              requests: {cpu: 100m}
- apply:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: surging}
    spec:
      selector:
        matchLabels: {app: surging}
      updateStrategy:
        rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
      template:
        metadata:
          labels: {app: surging, version: v2}
        spec:
          containers:
          - name: main
            image: surging:2
            resources:
              requests: {cpu: 100m}
- apply:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: tolerant}
    spec:
      selector:
        matchLabels: {app: tolerant}
      updateStrategy:
        rollingUpdate: {maxUnavailable: 2}
      template:
        metadata:
          labels: {app: tolerant, version: v2}
        spec:
          containers:
          - name: main
            image: tolerant:2
            resources:
              requests: {cpu: 100m}
          tolerations:
          - {operator: Exists}
- taint:
    nodes: [a1]
    taint: node.kubernetes.io/unreachable-
