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
metadata:
  name: first
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: first
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: first}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOncePod]
  claimRef: {namespace: shop, name: first}
  csi: {driver: disk.example.com, volumeHandle: first}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: first-other
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: first-other
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: first-other}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOncePod]
  claimRef: {namespace: shop, name: first-other}
  csi: {driver: disk.example.com, volumeHandle: first-other}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: first-user-0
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
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: first}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  name: first-user-1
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
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: first-other}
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
provisioner: kubernetes.io/no-provisioner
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
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: retries}
steps:
- taint:
    nodes: [node-3]
    taint: old=true:PreferNoSchedule
- delete: {kind: Pod, name: first-user-1, namespace: shop}
- apply:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: second-other}
    provisioner: kubernetes.io/no-provisioner
    volumeBindingMode: WaitForFirstConsumer
- apply:
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: second-5}
    spec:
      storageClassName: second
      capacity: {storage: 5Gi}
      accessModes: [ReadWriteOnce]
      local: {path: /data}
      nodeAffinity:
        required:
          nodeSelectorTerms:
          - matchExpressions:
            - key: kubernetes.io/hostname
              operator: In
              values: [node-3]
    status: {phase: Available}
- label:
    nodes: [node-3]
    labels: {rack: r1}
- apply:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: second-other, namespace: shop}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 10Gi}
      storageClassName: second
- delete: {kind: Pod, name: leaver, namespace: shop}
- addNodes: {count: 2, like: node-1}
- patch:
    kind: PersistentVolumeClaim
    name: second
    namespace: shop
    merge:
      metadata:
        labels: {rev: r2}
- apply:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: newcomer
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
- delete: {kind: Pod, name: first-user-0, namespace: shop}
- apply:
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: second-20}
    spec:
      storageClassName: second
      capacity: {storage: 20Gi}
      accessModes: [ReadWriteOnce]
      local: {path: /data}
      nodeAffinity:
        required:
          nodeSelectorTerms:
          - matchExpressions:
            - key: kubernetes.io/hostname
              operator: In
              values: [node-2]
    status: {phase: Available}
