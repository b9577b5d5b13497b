# Absent and empty selectors, an empty zone value, and a pod that is the first of its kind.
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
kind: Node
metadata:
  name: e
  labels: {kubernetes.io/hostname: e, topology.kubernetes.io/zone: ''}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Pod
metadata:
  name: old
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
  name: off-map
  namespace: default
  labels: {app: lost}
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
  name: far
  namespace: other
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
  name: p0
  namespace: default
  labels: {app: n}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: topology.kubernetes.io/zone}
---
apiVersion: v1
kind: Pod
metadata:
  name: p1
  namespace: default
  labels: {app: n}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: topology.kubernetes.io/zone}
---
apiVersion: v1
kind: Pod
metadata:
  name: p2
  namespace: default
  labels: {app: n}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: topology.kubernetes.io/zone
---
apiVersion: v1
kind: Pod
metadata:
  name: p3
  namespace: default
  labels: {app: lost}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: lost}
        topologyKey: topology.kubernetes.io/zone
---
apiVersion: v1
kind: Pod
metadata:
  name: p4
  namespace: default
  labels: {app: first}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: first}
        topologyKey: topology.kubernetes.io/zone
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: topology.kubernetes.io/zone
---
apiVersion: v1
kind: Pod
metadata:
  name: p5
  namespace: default
  labels: {app: n}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  affinity:
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 50
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: topology.kubernetes.io/zone
---
apiVersion: v1
kind: Pod
metadata:
  name: p6
  namespace: default
  labels: {app: n}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: topology.kubernetes.io/zone
        namespaces: [other]
---
apiVersion: v1
kind: Pod
metadata:
  name: p7
  namespace: default
  labels: {app: n}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  affinity:
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 50
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector: {}
---
apiVersion: v1
kind: Pod
metadata:
  name: p8
  namespace: default
  labels: {app: n}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 50
        podAffinityTerm:
          topologyKey: kubernetes.io/hostname
          labelSelector: {}
          mismatchLabelKeys: [app]
---
apiVersion: v1
kind: Pod
metadata:
  name: p9
  namespace: default
  labels: {app: n}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: kubernetes.io/hostname
        labelSelector: {}
---
apiVersion: v1
kind: Pod
metadata:
  name: p10
  namespace: default
  labels: {app: late}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  affinity: {}
