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
  nodeName: node-1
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
    ports:
    - {containerPort: 8005, hostPort: 8005, protocol: TCP}
---
apiVersion: v1
kind: Pod
metadata:
  name: first-on-node-1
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
    ports:
    - {containerPort: 8005, hostPort: 8005, protocol: TCP}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  name: first-on-node-2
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
    ports:
    - {containerPort: 8005, hostPort: 8005, protocol: TCP}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  name: first-on-node-3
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
    ports:
    - {containerPort: 8005, hostPort: 8005, protocol: TCP}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  name: first-udp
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
    ports:
    - {containerPort: 8005, hostPort: 8005, protocol: UDP}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  name: first-next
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
    ports:
    - {containerPort: 8105, hostPort: 8105, protocol: TCP}
status: {phase: Running}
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
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: second}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: second}
provisioner: second.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: second, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
  storageClassName: second
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: second.example.com}
spec: {storageCapacity: true}
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: {name: second-2, namespace: shop}
storageClassName: second
nodeTopology:
  matchLabels: {kubernetes.io/hostname: node-3}
capacity: 2Gi
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: retries}
steps:
- label:
    nodes: [node-3]
    labels: {rack: r1}
- apply:
  - apiVersion: storage.k8s.io/v1
    kind: CSIStorageCapacity
    metadata: {name: second-5, namespace: shop}
    storageClassName: second
    nodeTopology:
      matchLabels: {kubernetes.io/hostname: node-1}
    capacity: 5Gi
- taint:
    nodes: [node-3]
    taint: old=true:PreferNoSchedule
- delete: {kind: Pod, name: leaver, namespace: shop}
- patch:
    kind: CSIDriver
    name: second.example.com
    merge:
      metadata:
        labels: {rev: r2}
- delete: {kind: Pod, name: first-udp, namespace: shop}
- cordon:
    nodes: [node-3]
- patch:
    kind: CSIStorageCapacity
    name: second-2
    namespace: shop
    merge: {capacity: 3Gi}
- delete: {kind: Pod, name: first-next, namespace: shop}
- uncordon:
    nodes: [node-3]
- patch:
    kind: CSIDriver
    name: second.example.com
    merge:
      spec: {storageCapacity: false}
- delete: {kind: Pod, name: first-on-node-2, namespace: shop}
