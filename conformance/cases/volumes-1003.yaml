apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {team: retail}
---
apiVersion: v1
kind: Namespace
metadata:
  name: lab
  labels: {team: research}
---
apiVersion: v1
kind: Node
metadata:
  name: node-132
  labels: {kubernetes.io/hostname: node-132, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-587
  labels: {kubernetes.io/hostname: node-587, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-516
  labels: {kubernetes.io/hostname: node-516, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-324
  labels: {kubernetes.io/hostname: node-324, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: local}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: dynamic}
provisioner: disk.example.com
allowedTopologies:
- matchLabelExpressions:
  - key: topology.kubernetes.io/zone
    values: [zone-c]
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: eager}
provisioner: disk.example.com
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-132}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-132
    allocatable: {count: 3}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-587}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-587
    allocatable: {count: 4}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-516}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-516
    allocatable: {count: 2}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-324}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-324
    allocatable: {count: 3}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-0}
spec:
  storageClassName: local
  capacity: {storage: 17Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-324]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-1}
spec:
  storageClassName: local
  capacity: {storage: 25Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-324]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-2}
spec:
  storageClassName: local
  capacity: {storage: 9Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-324]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-3}
spec:
  storageClassName: local
  capacity: {storage: 24Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-132]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-4}
spec:
  storageClassName: local
  capacity: {storage: 39Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-132]
status: {phase: Available}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 100m, memory: 0.5Gi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
  nodeName: node-132
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-0}
status: {phase: Running, startTime: '2025-03-13T08:00:00Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-0
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-0
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-run-0}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOncePod]
  claimRef: {namespace: shop, name: data-run-0}
  csi: {driver: disk.example.com, volumeHandle: data-run-0}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [zone-a]
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  nodeName: node-324
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-1}
status: {phase: Running, startTime: '2025-03-06T08:00:01Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-1
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-1
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: data-run-1
  labels: {topology.kubernetes.io/zone: zone-b}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-run-1}
  csi: {driver: disk.example.com, volumeHandle: data-run-1}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1e9}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-0-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-0-0
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-new-0-0
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-new-0-0}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-new-0-0}
  csi: {driver: disk.example.com, volumeHandle: data-new-0-0}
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
metadata: {name: data-new-0-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 2Gi}
  storageClassName: dynamic
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-0-2, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
  storageClassName: local
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1e9}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-0-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1e9}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-0-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-1-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-1-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 7Gi}
  storageClassName: dynamic
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-1-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 19Gi}
  storageClassName: dynamic
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-1-2
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-new-1-2
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-new-1-2}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOncePod]
  claimRef: {namespace: shop, name: data-new-1-2}
  csi: {driver: disk.example.com, volumeHandle: data-new-1-2}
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
metadata: {name: data-new-1-3, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 7Gi}
  storageClassName: dynamic
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-1-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-1-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-3
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-1-3}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 1500Mi}
  - {name: c1, image: 'shop/api:latest'}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-2-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-2-0
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-new-2-0
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-new-2-0}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOncePod]
  claimRef: {namespace: shop, name: data-new-2-0}
  csi: {driver: disk.example.com, volumeHandle: data-new-2-0}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [zone-a]
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  schedulingGates:
  - {name: example.com/quota}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-3-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-3-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 13Gi}
  storageClassName: local
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  schedulingGates:
  - {name: example.com/quota}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-1-2}
