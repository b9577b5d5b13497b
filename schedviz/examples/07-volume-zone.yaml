# Two nodes are empty, so why is my database Pending?
# Its volume is in zone-b, where both nodes are short of cpu. Later steps add a node in
# the wrong zone, and another in the right one.
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: zonal}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pv-orders}
spec:
  storageClassName: zonal
  capacity: {storage: 100Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: data, name: orders-db}
  csi: {driver: disk.example.com, volumeHandle: disk-0412}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [zone-b]
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: orders-db
  namespace: data
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  storageClassName: zonal
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 100Gi}
  volumeName: pv-orders
status: {phase: Bound}
---
apiVersion: v1
kind: Node
metadata:
  name: a-1
  labels: {kubernetes.io/hostname: a-1, topology.kubernetes.io/zone: zone-a}
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: b-1
  labels: {kubernetes.io/hostname: b-1, topology.kubernetes.io/zone: zone-b}
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: b-2
  labels: {kubernetes.io/hostname: b-2, topology.kubernetes.io/zone: zone-b}
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: c-1
  labels: {kubernetes.io/hostname: c-1, topology.kubernetes.io/zone: zone-c}
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: Pod
metadata:
  name: search-0
  namespace: shop
  labels: {app: search}
spec:
  nodeName: b-1
  containers:
  - name: search
    image: shop/search:1.4
    resources:
      requests: {cpu: 2300m, memory: 4Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: indexer-0
  namespace: data
  labels: {app: indexer}
spec:
  nodeName: b-2
  containers:
  - name: indexer
    image: data/indexer:1.4
    resources:
      requests: {cpu: '3', memory: 8Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: orders-db-0
  namespace: data
  labels: {app: orders-db}
spec:
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: orders-db}
  containers:
  - name: orders-db
    image: data/orders-db:1.4
    resources:
      requests: {cpu: '2', memory: 8Gi}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: add-nodes}
steps:
- addNodes: {count: 1, like: a-1}
- addNodes: {count: 1, like: b-1}
