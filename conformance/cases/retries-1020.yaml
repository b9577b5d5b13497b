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
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: first}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: first, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
  storageClassName: eager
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
  schedulingGates:
  - {name: example.com/quota}
  - {name: example.com/budget}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: retries}
steps:
- label:
    nodes: [node-2]
    labels: {rack: r1}
- patch:
    kind: Pod
    name: second
    namespace: shop
    merge:
      spec:
        schedulingGates:
        - {name: example.com/quota, $patch: delete}
- patch:
    kind: Pod
    name: bystander
    namespace: shop
    merge:
      metadata:
        labels: {rev: r2}
- cordon:
    nodes: [node-3]
- addNodes: {count: 1, like: node-3}
- apply:
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: first}
    spec:
      storageClassName: eager
      capacity: {storage: 10Gi}
      accessModes: [ReadWriteOnce]
      csi: {driver: disk.example.com, volumeHandle: first}
    status: {phase: Available}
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
- addNodes: {count: 2, like: node-2}
- uncordon:
    nodes: [node-3]
- patch:
    kind: Pod
    name: second
    namespace: shop
    merge:
      spec: {schedulingGates: null}
- patch:
    kind: PersistentVolumeClaim
    name: first
    namespace: shop
    merge:
      metadata:
        annotations: {pv.kubernetes.io/bind-completed: 'yes'}
      spec: {volumeName: first}
