# Budgets with no selector, an empty one, or a pod already disrupted; negative priorities.
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: low}
value: -10
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: lower}
value: -2000000000
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000000000
---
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
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: c
  labels: {kubernetes.io/hostname: c}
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
  labels: {kubernetes.io/hostname: e}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: none, namespace: default}
spec: {maxUnavailable: 0}
status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1, expectedPods: 1}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: empty, namespace: all}
spec:
  maxUnavailable: 0
  selector: {}
status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1, expectedPods: 1}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: seen}
spec:
  maxUnavailable: 0
  selector:
    matchLabels: {app: web}
status:
  disruptionsAllowed: 0
  currentHealthy: 1
  desiredHealthy: 1
  expectedPods: 1
  disruptedPods: {z: '2026-01-01T00:00:00Z'}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: held}
spec:
  maxUnavailable: 0
  selector:
    matchLabels: {app: web}
status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1, expectedPods: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: x
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '4', memory: 64Mi}
  nodeName: a
  priorityClassName: low
status: {phase: Running, startTime: '2026-01-01T00:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: y
  namespace: all
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '4', memory: 64Mi}
  nodeName: b
  priorityClassName: lower
status: {phase: Running, startTime: '2026-01-02T00:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: z
  namespace: seen
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '4', memory: 64Mi}
  nodeName: c
  priorityClassName: low
status: {phase: Running, startTime: '2026-01-03T00:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: w
  namespace: held
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '4', memory: 64Mi}
  nodeName: d
  priorityClassName: lower
status: {phase: Running, startTime: '2026-01-04T00:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata: {name: critical, namespace: kube-system}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '4', memory: 64Mi}
  nodeName: e
  priorityClassName: system-cluster-critical
status: {phase: Running, startTime: '2026-01-05T00:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata: {name: p0, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '4', memory: 64Mi}
---
apiVersion: v1
kind: Pod
metadata: {name: p1, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '4', memory: 64Mi}
---
apiVersion: v1
kind: Pod
metadata: {name: p2, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '4', memory: 64Mi}
---
apiVersion: v1
kind: Pod
metadata: {name: top, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '4', memory: 64Mi}
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata: {name: last, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '4', memory: 64Mi}
