# Absent and empty selectors, an empty zone value, and keys that nodes or pods lack.
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {kubernetes.io/hostname: a, topology.kubernetes.io/zone: x}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: {kubernetes.io/hostname: b, topology.kubernetes.io/zone: y}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: c
  labels: {kubernetes.io/hostname: c, topology.kubernetes.io/zone: ''}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: d
  labels: {kubernetes.io/hostname: d}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Pod
metadata:
  name: old0
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  nodeName: a
---
apiVersion: v1
kind: Pod
metadata:
  name: old1
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  nodeName: a
---
apiVersion: v1
kind: Pod
metadata:
  name: old2
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  nodeName: c
---
apiVersion: v1
kind: Pod
metadata:
  name: old3
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  nodeName: c
---
apiVersion: v1
kind: Pod
metadata:
  name: old4
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  nodeName: d
---
apiVersion: v1
kind: Pod
metadata:
  name: p0
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  topologySpreadConstraints:
  - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule}
---
apiVersion: v1
kind: Pod
metadata:
  name: p1
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector: {}
---
apiVersion: v1
kind: Pod
metadata:
  name: p2
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  topologySpreadConstraints:
  - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: ScheduleAnyway}
---
apiVersion: v1
kind: Pod
metadata:
  name: p3
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector: {}
---
apiVersion: v1
kind: Pod
metadata:
  name: p4
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: web}
    matchLabelKeys: [absent]
---
apiVersion: v1
kind: Pod
metadata:
  name: p5
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector: {}
    matchLabelKeys: [app]
---
apiVersion: v1
kind: Pod
metadata:
  name: p6
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: web}
    minDomains: 5
---
apiVersion: v1
kind: Pod
metadata:
  name: p7
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: nowhere
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: web}
---
apiVersion: v1
kind: Pod
metadata:
  name: p8
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: nowhere
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
---
apiVersion: v1
kind: Pod
metadata:
  name: p9
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: web}
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
---
apiVersion: v1
kind: Pod
metadata:
  name: p10
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchExpressions:
      - key: app
        operator: NotIn
        values: [db]
---
apiVersion: v1
kind: Pod
metadata: {name: unlabelled, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchExpressions:
      - {key: app, operator: DoesNotExist}
