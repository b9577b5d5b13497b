# Why is checkout Pending when the cluster looks half empty?
# Eight nodes, and each has its own reason to say no: a taint, a cordon, the wrong
# architecture, another replica, or too little cpu.
apiVersion: v1
kind: Node
metadata:
  name: control-1
  labels: {kubernetes.io/hostname: control-1, topology.kubernetes.io/zone: zone-a, kubernetes.io/arch: amd64}
spec:
  taints:
  - {key: node-role.kubernetes.io/control-plane, value: '', effect: NoSchedule}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-1
  labels: {kubernetes.io/hostname: gpu-1, topology.kubernetes.io/zone: zone-a, kubernetes.io/arch: amd64}
spec:
  taints:
  - {key: nvidia.com/gpu, value: present, effect: NoSchedule}
status:
  allocatable: {cpu: 16, memory: 64Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: arm-1
  labels: {kubernetes.io/hostname: arm-1, topology.kubernetes.io/zone: zone-b, kubernetes.io/arch: arm64}
status:
  allocatable: {cpu: 8, memory: 32Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: general-1
  labels: {kubernetes.io/hostname: general-1, topology.kubernetes.io/zone: zone-a, kubernetes.io/arch: amd64}
status:
  allocatable: {cpu: 3920m, memory: 15Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: general-2
  labels: {kubernetes.io/hostname: general-2, topology.kubernetes.io/zone: zone-b, kubernetes.io/arch: amd64}
status:
  allocatable: {cpu: 3920m, memory: 15Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: general-3
  labels: {kubernetes.io/hostname: general-3, topology.kubernetes.io/zone: zone-c, kubernetes.io/arch: amd64}
status:
  allocatable: {cpu: 3920m, memory: 15Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: general-4
  labels: {kubernetes.io/hostname: general-4, topology.kubernetes.io/zone: zone-a, kubernetes.io/arch: amd64}
status:
  allocatable: {cpu: 3920m, memory: 15Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: general-5
  labels: {kubernetes.io/hostname: general-5, topology.kubernetes.io/zone: zone-b, kubernetes.io/arch: amd64}
spec: {unschedulable: true}
status:
  allocatable: {cpu: 3920m, memory: 15Gi, pods: 110}
---
apiVersion: v1
kind: Pod
metadata:
  name: search-0
  namespace: shop
  labels: {app: search}
spec:
  nodeName: general-1
  containers:
  - name: search
    image: shop/search:1.4
    resources:
      requests: {cpu: '2', memory: 6Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: cart-0
  namespace: shop
  labels: {app: cart}
spec:
  nodeName: general-1
  containers:
  - name: cart
    image: shop/cart:1.4
    resources:
      requests: {cpu: 700m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: indexer-0
  namespace: data
  labels: {app: indexer}
spec:
  nodeName: general-2
  containers:
  - name: indexer
    image: data/indexer:1.4
    resources:
      requests: {cpu: '3', memory: 8Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: checkout-0
  namespace: shop
  labels: {app: checkout}
spec:
  nodeName: general-3
  containers:
  - name: checkout
    image: shop/checkout:1.4
    resources:
      requests: {cpu: 1500m, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: checkout-1
  namespace: shop
  labels: {app: checkout}
spec:
  nodeName: general-4
  containers:
  - name: checkout
    image: shop/checkout:1.4
    resources:
      requests: {cpu: 1500m, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: search-1
  namespace: shop
  labels: {app: search}
spec:
  nodeName: general-4
  containers:
  - name: search
    image: shop/search:1.4
    resources:
      requests: {cpu: '2', memory: 6Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: checkout-2
  namespace: shop
  labels: {app: checkout}
spec:
  nodeSelector: {kubernetes.io/arch: amd64}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: checkout}
        topologyKey: kubernetes.io/hostname
  containers:
  - name: checkout
    image: shop/checkout:1.4
    resources:
      requests: {cpu: 1500m, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: cart-1
  namespace: shop
  labels: {app: cart}
spec:
  containers:
  - name: cart
    image: shop/cart:1.4
    resources:
      requests: {cpu: 700m, memory: 1Gi}
