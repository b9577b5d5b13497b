# Why did my replicas land on those nodes?
# The pods prefer fast disks and their cache's zone. Spreading, free room, a spot taint
# and cached images pull in other directions.
apiVersion: v1
kind: Node
metadata:
  name: fast-1
  labels: {kubernetes.io/hostname: fast-1, topology.kubernetes.io/zone: zone-a, disk: nvme}
status:
  allocatable: {cpu: 8, memory: 32Gi, pods: 110}
  images:
  - names: ['shop/api:1.4']
    sizeBytes: 940000000
---
apiVersion: v1
kind: Node
metadata:
  name: fast-2
  labels: {kubernetes.io/hostname: fast-2, topology.kubernetes.io/zone: zone-b, disk: nvme}
status:
  allocatable: {cpu: 8, memory: 32Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: general-1
  labels: {kubernetes.io/hostname: general-1, topology.kubernetes.io/zone: zone-a, disk: ssd}
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
  images:
  - names: ['shop/api:1.4']
    sizeBytes: 940000000
---
apiVersion: v1
kind: Node
metadata:
  name: general-2
  labels: {kubernetes.io/hostname: general-2, topology.kubernetes.io/zone: zone-c, disk: ssd}
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
  images:
  - names: ['shop/api:1.4']
    sizeBytes: 940000000
---
apiVersion: v1
kind: Node
metadata:
  name: spot-1
  labels: {kubernetes.io/hostname: spot-1, topology.kubernetes.io/zone: zone-b, disk: nvme}
spec:
  taints:
  - {key: spot, value: 'true', effect: PreferNoSchedule}
status:
  allocatable: {cpu: 16, memory: 64Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: small-1
  labels: {kubernetes.io/hostname: small-1, topology.kubernetes.io/zone: zone-c}
status:
  allocatable: {cpu: 1, memory: 2Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-1
  labels: {kubernetes.io/hostname: gpu-1, topology.kubernetes.io/zone: zone-a, disk: nvme}
spec:
  taints:
  - {key: nvidia.com/gpu, value: present, effect: NoSchedule}
status:
  allocatable: {cpu: 16, memory: 64Gi, pods: 110}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: api, namespace: shop}
spec:
  replicas: 0
  selector:
    matchLabels: {app: api}
---
apiVersion: v1
kind: Pod
metadata:
  name: cache-0
  namespace: shop
  labels: {app: cache}
spec:
  nodeName: fast-1
  containers:
  - name: cache
    image: shop/cache:1.4
    resources:
      requests: {cpu: '1', memory: 10Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: indexer-0
  namespace: data
  labels: {app: indexer}
spec:
  nodeName: fast-1
  containers:
  - name: indexer
    image: data/indexer:1.4
    resources:
      requests: {cpu: '3', memory: 4Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: search-0
  namespace: shop
  labels: {app: search}
spec:
  nodeName: general-2
  containers:
  - name: search
    image: shop/search:1.4
    resources:
      requests: {cpu: '1', memory: 6Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: cache-1
  namespace: shop
  labels: {app: cache}
spec:
  nodeName: fast-2
  containers:
  - name: cache
    image: shop/cache:1.4
    resources:
      requests: {cpu: '1', memory: 10Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: api-0
  namespace: shop
  labels: {app: api}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: api, controller: true}
spec:
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 60
        preference:
          matchExpressions:
          - key: disk
            operator: In
            values: [nvme]
      - weight: 40
        preference:
          matchExpressions:
          - key: disk
            operator: In
            values: [ssd]
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 30
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: topology.kubernetes.io/zone
  containers:
  - name: api
    image: shop/api:1.4
    resources:
      requests: {cpu: 1500m, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: api-1
  namespace: shop
  labels: {app: api}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: api, controller: true}
spec:
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 60
        preference:
          matchExpressions:
          - key: disk
            operator: In
            values: [nvme]
      - weight: 40
        preference:
          matchExpressions:
          - key: disk
            operator: In
            values: [ssd]
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 30
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: topology.kubernetes.io/zone
  containers:
  - name: api
    image: shop/api:1.4
    resources:
      requests: {cpu: 1500m, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: api-2
  namespace: shop
  labels: {app: api}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: api, controller: true}
spec:
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 60
        preference:
          matchExpressions:
          - key: disk
            operator: In
            values: [nvme]
      - weight: 40
        preference:
          matchExpressions:
          - key: disk
            operator: In
            values: [ssd]
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 30
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: topology.kubernetes.io/zone
  containers:
  - name: api
    image: shop/api:1.4
    resources:
      requests: {cpu: 1500m, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: api-3
  namespace: shop
  labels: {app: api}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: api, controller: true}
spec:
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 60
        preference:
          matchExpressions:
          - key: disk
            operator: In
            values: [nvme]
      - weight: 40
        preference:
          matchExpressions:
          - key: disk
            operator: In
            values: [ssd]
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 30
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: topology.kubernetes.io/zone
  containers:
  - name: api
    image: shop/api:1.4
    resources:
      requests: {cpu: 1500m, memory: 2Gi}
