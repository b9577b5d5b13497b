# A rolling update goes past a stuck pod. Recreate waits for it, with no pod running.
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
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector:
    matchLabels: {app: web}
  replicas: 2
  template:
    metadata:
      labels: {app: web, version: v1}
    spec:
      containers:
      - name: main
        image: web:1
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
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: single}
spec:
  selector:
    matchLabels: {app: single}
  replicas: 1
  strategy: {type: Recreate}
  template:
    metadata:
      labels: {app: single, version: v1}
    spec:
      containers:
      - name: main
        image: single:1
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
---
apiVersion: schedviz/v1
kind: Scenario
metadata:
  name: dead-node-rollouts
  annotations: {plane: node-lifecycle, dumpAfter: 1 3}
steps:
- taint:
    nodes: [a1]
    taint: node.kubernetes.io/unreachable:NoExecute
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector:
        matchLabels: {app: web}
      replicas: 2
      template:
        metadata:
          labels: {app: web, version: v2}
        spec:
          containers:
          - name: main
            image: web:2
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
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: single}
    spec:
      selector:
        matchLabels: {app: single}
      replicas: 1
      strategy: {type: Recreate}
      template:
        metadata:
          labels: {app: single, version: v2}
        spec:
          containers:
          - name: main
            image: single:2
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
- taint:
    nodes: [a1]
    taint: node.kubernetes.io/unreachable-
