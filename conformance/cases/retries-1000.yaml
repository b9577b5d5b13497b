apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: Namespace
metadata: {name: lab}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: resident}
value: 1000
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: first}
value: 200
preemptionPolicy: Never
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: second}
value: 100
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: eager}
provisioner: disk.example.com
---
apiVersion: v1
kind: Node
metadata:
  name: node-1
  labels: {kubernetes.io/hostname: node-1, topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
  labels: {kubernetes.io/hostname: node-2, topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-3
  labels: {kubernetes.io/hostname: node-3, topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Pod
metadata:
  name: bystander
  namespace: shop
  labels: {app: other}
spec:
  nodeName: node-3
  priorityClassName: resident
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  name: leaver
  namespace: shop
  labels: {app: other}
spec:
  nodeName: node-2
  priorityClassName: resident
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  name: first
  namespace: shop
  labels: {app: first}
spec:
  priorityClassName: first
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: first}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: first}
provisioner: first.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: first, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
  storageClassName: first
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: first.example.com}
spec: {storageCapacity: true}
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: {name: first-2, namespace: shop}
storageClassName: first
nodeTopology:
  matchLabels: {kubernetes.io/hostname: node-1}
capacity: 2Gi
---
apiVersion: v1
kind: Pod
metadata:
  name: second
  namespace: shop
  labels: {app: second}
spec:
  priorityClassName: second
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m}
  resourceClaims:
  - {name: gpu, resourceClaimName: second}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: second, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: second}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: second}
spec:
  selectors:
  - cel: {expression: device.driver == "second.example.com"}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: retries}
steps:
- apply:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: newcomer
      namespace: shop
      labels: {app: other}
    spec:
      nodeName: node-1
      priorityClassName: resident
      containers:
      - name: c0
        image: tiny:1
        resources:
          requests: {cpu: 50m}
    status: {phase: Running}
- apply:
  - apiVersion: resource.k8s.io/v1
    kind: ResourceSlice
    metadata: {name: second-other}
    spec:
      driver: other.example.com
      pool: {name: second-other, generation: 1, resourceSliceCount: 1}
      devices:
      - {name: only}
      nodeName: node-1
- patch:
    kind: CSIStorageCapacity
    name: first-2
    namespace: shop
    merge: {capacity: 3Gi}
- apply:
  - apiVersion: resource.k8s.io/v1
    kind: ResourceClaim
    metadata: {name: second-other, namespace: shop}
    spec:
      devices:
        requests:
        - name: r0
          exactly: {deviceClassName: second}
- label:
    nodes: [node-2]
    labels: {rack: r1}
- cordon:
    nodes: [node-3]
- apply:
  - apiVersion: storage.k8s.io/v1
    kind: CSIStorageCapacity
    metadata: {name: first-5, namespace: shop}
    storageClassName: first
    nodeTopology:
      matchLabels: {kubernetes.io/hostname: node-1}
    capacity: 5Gi
- taint:
    nodes: [node-3]
    taint: old=true:PreferNoSchedule
- apply:
  - apiVersion: resource.k8s.io/v1
    kind: DeviceClass
    metadata: {name: second-other}
    spec:
      selectors:
      - cel: {expression: device.driver == "other.example.com"}
- patch:
    kind: CSIDriver
    name: first.example.com
    merge:
      metadata:
        labels: {rev: r2}
- patch:
    kind: ResourceClaim
    name: second
    namespace: shop
    merge:
      metadata:
        labels: {rev: r2}
- uncordon:
    nodes: [node-3]
- patch:
    kind: CSIStorageCapacity
    name: first-2
    namespace: shop
    merge: {capacity: 30Gi}
- apply:
  - apiVersion: resource.k8s.io/v1
    kind: ResourceSlice
    metadata: {name: second}
    spec:
      driver: second.example.com
      pool: {name: second, generation: 1, resourceSliceCount: 1}
      devices:
      - {name: only}
      nodeName: node-2
