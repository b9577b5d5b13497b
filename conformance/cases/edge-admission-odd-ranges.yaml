# LimitRanges that give only a maximum, a minimum or a default, and init containers under them.
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {kubernetes.io/hostname: a}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: {kubernetes.io/hostname: b}
spec: {}
status:
  allocatable: {cpu: '8', memory: 8Gi, pods: '110'}
  capacity: {cpu: '8', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: LimitRange
metadata: {name: r, namespace: max}
spec:
  limits:
  - type: Container
    max: {cpu: 1500m}
---
apiVersion: v1
kind: LimitRange
metadata: {name: r, namespace: min}
spec:
  limits:
  - type: Container
    min: {memory: 300Mi}
---
apiVersion: v1
kind: LimitRange
metadata: {name: r, namespace: dflt}
spec:
  limits:
  - type: Container
    default: {cpu: '1', memory: 1Gi}
---
apiVersion: v1
kind: LimitRange
metadata: {name: r, namespace: both}
spec:
  limits:
  - type: Container
    default: {cpu: '2'}
    defaultRequest: {cpu: 250m}
---
apiVersion: v1
kind: Pod
metadata: {name: p0, namespace: max}
spec:
  containers:
  - name: main
    image: app:1
    resources: {}
---
apiVersion: v1
kind: Pod
metadata: {name: p1, namespace: max}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      limits: {cpu: 500m}
  initContainers:
  - name: i
    image: app:1
    resources: {}
---
apiVersion: v1
kind: Pod
metadata: {name: p0, namespace: min}
spec:
  containers:
  - name: main
    image: app:1
    resources: {}
---
apiVersion: v1
kind: Pod
metadata: {name: p1, namespace: min}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      limits: {cpu: 500m}
  initContainers:
  - name: i
    image: app:1
    resources: {}
---
apiVersion: v1
kind: Pod
metadata: {name: p0, namespace: dflt}
spec:
  containers:
  - name: main
    image: app:1
    resources: {}
---
apiVersion: v1
kind: Pod
metadata: {name: p1, namespace: dflt}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      limits: {cpu: 500m}
  initContainers:
  - name: i
    image: app:1
    resources: {}
---
apiVersion: v1
kind: Pod
metadata: {name: p0, namespace: both}
spec:
  containers:
  - name: main
    image: app:1
    resources: {}
---
apiVersion: v1
kind: Pod
metadata: {name: p1, namespace: both}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      limits: {cpu: 500m}
  initContainers:
  - name: i
    image: app:1
    resources: {}
