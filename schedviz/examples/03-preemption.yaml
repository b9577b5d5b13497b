# Who gets evicted for an urgent pod?
# The cheapest victim is protected by a disruption budget, so the scheduler looks
# elsewhere, and compares three candidate nodes.
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: batch}
value: 10
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: standard}
value: 500
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: important}
value: 2000
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: urgent}
value: 9000
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: encoder, namespace: media}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: encoder}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  labels: {kubernetes.io/hostname: worker-1}
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  labels: {kubernetes.io/hostname: worker-2}
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-3
  labels: {kubernetes.io/hostname: worker-3}
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-4
  labels: {kubernetes.io/hostname: worker-4}
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-5
  labels: {kubernetes.io/hostname: worker-5}
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: edge-1
  labels: {kubernetes.io/hostname: edge-1}
status:
  allocatable: {cpu: 2, memory: 4Gi, pods: 110}
---
apiVersion: v1
kind: Pod
metadata:
  name: encoder-0
  namespace: media
  labels: {app: encoder}
spec:
  nodeName: worker-1
  priorityClassName: batch
  containers:
  - name: encoder
    image: media/encoder:1.4
    resources:
      requests: {cpu: 3500m, memory: 4Gi}
status: {phase: Running, startTime: '2026-03-01T09:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: report-0
  namespace: data
  labels: {app: report}
spec:
  nodeName: worker-2
  priorityClassName: batch
  containers:
  - name: report
    image: data/report:1.4
    resources:
      requests: {cpu: 1500m, memory: 2Gi}
status: {phase: Running, startTime: '2026-03-02T09:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: search-0
  namespace: shop
  labels: {app: search}
spec:
  nodeName: worker-2
  priorityClassName: standard
  containers:
  - name: search
    image: shop/search:1.4
    resources:
      requests: {cpu: 1500m, memory: 4Gi}
status: {phase: Running, startTime: '2026-03-03T09:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: cart-0
  namespace: shop
  labels: {app: cart}
spec:
  nodeName: worker-2
  priorityClassName: standard
  containers:
  - name: cart
    image: shop/cart:1.4
    resources:
      requests: {cpu: 500m, memory: 1Gi}
status: {phase: Running, startTime: '2026-03-04T09:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: orders-0
  namespace: shop
  labels: {app: orders}
spec:
  nodeName: worker-3
  priorityClassName: important
  containers:
  - name: orders
    image: shop/orders:1.4
    resources:
      requests: {cpu: '3', memory: 8Gi}
status: {phase: Running, startTime: '2026-03-05T09:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: payments-0
  namespace: shop
  labels: {app: payments}
spec:
  nodeName: worker-4
  priorityClassName: urgent
  containers:
  - name: payments
    image: shop/payments:1.4
    resources:
      requests: {cpu: '3', memory: 4Gi}
status: {phase: Running, startTime: '2026-03-06T09:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: payments-1
  namespace: shop
  labels: {app: payments}
spec:
  nodeName: worker-5
  priorityClassName: urgent
  containers:
  - name: payments
    image: shop/payments:1.4
    resources:
      requests: {cpu: '3', memory: 4Gi}
status: {phase: Running, startTime: '2026-03-07T09:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: report-1
  namespace: data
  labels: {app: report}
spec:
  nodeName: worker-5
  priorityClassName: batch
  containers:
  - name: report
    image: data/report:1.4
    resources:
      requests: {cpu: '1', memory: 2Gi}
status: {phase: Running, startTime: '2026-03-08T09:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: payments-2
  namespace: shop
  labels: {app: payments}
spec:
  priorityClassName: urgent
  containers:
  - name: payments
    image: shop/payments:1.4
    resources:
      requests: {cpu: '3', memory: 4Gi}
