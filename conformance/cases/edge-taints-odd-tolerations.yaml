# Tolerations with no key, operator, value or effect.
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {kubernetes.io/hostname: a}
spec:
  taints:
  - {key: k, value: '', effect: NoSchedule}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: {kubernetes.io/hostname: b}
spec:
  taints:
  - {key: k, value: v, effect: NoExecute}
  - {key: k, value: v, effect: PreferNoSchedule}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: c
  labels: {kubernetes.io/hostname: c}
spec: {unschedulable: true}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: d
  labels: {kubernetes.io/hostname: d}
spec:
  taints:
  - {key: node.kubernetes.io/not-ready, value: '', effect: NoExecute}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: e
  labels: {kubernetes.io/hostname: e}
spec:
  taints:
  - {key: node.kubernetes.io/memory-pressure, value: '', effect: NoSchedule}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Pod
metadata: {name: p0, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  tolerations: []
---
apiVersion: v1
kind: Pod
metadata: {name: p1, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  tolerations:
  - {operator: Exists}
---
apiVersion: v1
kind: Pod
metadata: {name: p2, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  tolerations:
  - {operator: Exists, effect: NoSchedule}
---
apiVersion: v1
kind: Pod
metadata: {name: p3, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  tolerations:
  - {key: k}
---
apiVersion: v1
kind: Pod
metadata: {name: p4, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  tolerations:
  - {key: k, value: v}
---
apiVersion: v1
kind: Pod
metadata: {name: p5, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  tolerations:
  - {key: k, operator: Exists, effect: NoExecute, tolerationSeconds: 0}
---
apiVersion: v1
kind: Pod
metadata: {name: p6, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  tolerations:
  - {key: node.kubernetes.io/unschedulable}
---
apiVersion: v1
kind: Pod
metadata: {name: p7, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  tolerations:
  - {key: node.kubernetes.io/not-ready, value: x, effect: NoExecute}
