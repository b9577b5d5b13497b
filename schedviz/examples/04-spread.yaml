# Two zones have room, so why will the sixth replica not start?
# The third zone's only node is full, but it still counts. Nowhere else may get more than
# one replica ahead of it.
apiVersion: v1
kind: Node
metadata:
  name: a-1
  labels: {kubernetes.io/hostname: a-1, topology.kubernetes.io/zone: zone-a}
status:
  allocatable: {cpu: 8, memory: 32Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: a-2
  labels: {kubernetes.io/hostname: a-2, topology.kubernetes.io/zone: zone-a}
status:
  allocatable: {cpu: 8, memory: 32Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: b-1
  labels: {kubernetes.io/hostname: b-1, topology.kubernetes.io/zone: zone-b}
status:
  allocatable: {cpu: 8, memory: 32Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: c-1
  labels: {kubernetes.io/hostname: c-1, topology.kubernetes.io/zone: zone-c}
status:
  allocatable: {cpu: 2, memory: 8Gi, pods: 110}
---
apiVersion: v1
kind: Pod
metadata:
  name: indexer-0
  namespace: data
  labels: {app: indexer}
spec:
  nodeName: c-1
  containers:
  - name: indexer
    image: data/indexer:1.4
    resources:
      requests: {cpu: 1200m, memory: 4Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-0
  namespace: shop
  labels: {app: web}
spec:
  topologySpreadConstraints:
  - maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: web}
    topologyKey: topology.kubernetes.io/zone
  containers:
  - name: web
    image: shop/web:1.4
    resources:
      requests: {cpu: 500m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-1
  namespace: shop
  labels: {app: web}
spec:
  topologySpreadConstraints:
  - maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: web}
    topologyKey: topology.kubernetes.io/zone
  containers:
  - name: web
    image: shop/web:1.4
    resources:
      requests: {cpu: 500m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-2
  namespace: shop
  labels: {app: web}
spec:
  topologySpreadConstraints:
  - maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: web}
    topologyKey: topology.kubernetes.io/zone
  containers:
  - name: web
    image: shop/web:1.4
    resources:
      requests: {cpu: 500m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-3
  namespace: shop
  labels: {app: web}
spec:
  topologySpreadConstraints:
  - maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: web}
    topologyKey: topology.kubernetes.io/zone
  containers:
  - name: web
    image: shop/web:1.4
    resources:
      requests: {cpu: 500m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-4
  namespace: shop
  labels: {app: web}
spec:
  topologySpreadConstraints:
  - maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: web}
    topologyKey: topology.kubernetes.io/zone
  containers:
  - name: web
    image: shop/web:1.4
    resources:
      requests: {cpu: 500m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-5
  namespace: shop
  labels: {app: web}
spec:
  topologySpreadConstraints:
  - maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: web}
    topologyKey: topology.kubernetes.io/zone
  containers:
  - name: web
    image: shop/web:1.4
    resources:
      requests: {cpu: 500m, memory: 1Gi}
