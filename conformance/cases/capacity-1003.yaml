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
  name: node-346
  labels: {kubernetes.io/hostname: node-346, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r2}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-637
  labels: {kubernetes.io/hostname: node-637, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-093
  labels: {kubernetes.io/hostname: node-093, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-990
  labels: {kubernetes.io/hostname: node-990, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: disk.example.com}
spec: {storageCapacity: true}
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: files.example.com}
spec: {storageCapacity: false}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: tracked}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: untracked}
provisioner: files.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: local}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-346}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-346
    topologyKeys: [kubernetes.io/hostname]
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-637}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-637
    topologyKeys: [kubernetes.io/hostname]
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-093}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-093
    topologyKeys: [kubernetes.io/hostname]
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-990}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-990
    topologyKeys: [kubernetes.io/hostname]
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: {name: node-346-0, namespace: lab}
storageClassName: tracked
nodeTopology:
  matchLabels: {kubernetes.io/hostname: node-346}
capacity: 69Gi
maximumVolumeSize: 51Gi
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: {name: node-093-0, namespace: lab}
storageClassName: tracked
nodeTopology:
  matchLabels: {kubernetes.io/hostname: node-093}
capacity: 86Gi
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: {name: node-990-0, namespace: lab}
storageClassName: tracked
nodeTopology:
  matchLabels: {kubernetes.io/hostname: node-990}
capacity: 33Gi
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-0
  labels: {speed: fast}
  deletionTimestamp: '2025-04-01T00:00:00Z'
  finalizers: [example.com/keep]
spec:
  storageClassName: tracked
  capacity: {storage: 100Gi}
  accessModes: [ReadWriteOnce, ReadWriteMany]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-093]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-1
  labels: {speed: slow}
spec:
  storageClassName: local
  capacity: {storage: 59Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-990]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-2
  labels: {speed: slow}
spec:
  storageClassName: local
  capacity: {storage: 25Gi}
  accessModes: [ReadWriteOnce, ReadWriteMany]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-093]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-3
  labels: {speed: fast}
spec:
  storageClassName: local
  capacity: {storage: 55Gi}
  accessModes: [ReadWriteOnce, ReadWriteMany]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-346]
  volumeMode: Block
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-4
  labels: {speed: slow}
spec:
  storageClassName: local
  capacity: {storage: 37Gi}
  accessModes: [ReadWriteOnce, ReadWriteMany]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-990]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-5
  labels: {speed: fast}
spec:
  storageClassName: local
  capacity: {storage: 61Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-990]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-6
  labels: {speed: slow}
spec:
  storageClassName: tracked
  capacity: {storage: 130Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-346]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-7
  labels: {speed: slow}
spec:
  storageClassName: local
  capacity: {storage: 38Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-093]
  volumeMode: Block
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-8
  labels: {speed: slow}
spec:
  storageClassName: local
  capacity: {storage: 79Gi}
  accessModes: [ReadWriteOnce, ReadWriteMany]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-637]
  volumeMode: Block
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-9
  labels: {speed: fast}
spec:
  storageClassName: tracked
  capacity: {storage: 74Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-990]
status: {phase: Available}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 1500Mi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-0-0-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-0-0-data-1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: new-0-0-data-0
  namespace: lab
  deletionTimestamp: '2025-04-01T00:00:00Z'
  finalizers: [example.com/keep]
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 57Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-0-0-data-1, namespace: lab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 68Gi}
  storageClassName: local
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: for-new-0-0-data-1
  labels: {speed: slow}
spec:
  storageClassName: local
  capacity: {storage: 138Gi}
  accessModes: [ReadWriteOnce, ReadWriteMany]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-346]
  claimRef: {namespace: lab, name: new-0-0-data-1}
status: {phase: Available}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  - {name: c1, image: 'tiny:1'}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-1-0-data-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: new-1-0-data-0
  namespace: shop
  annotations: {volume.kubernetes.io/selected-node: node-990}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 12Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-1-1-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 73Gi}
  storageClassName: local
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-1-2-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 15Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-1-3-data-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 83Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: for-new-1-3-data-1
  labels: {speed: slow}
spec:
  storageClassName: tracked
  capacity: {storage: 50Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-990]
  claimRef: {namespace: shop, name: new-1-3-data-1}
status: {phase: Available}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  - {name: c1, image: 'tiny:1'}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-1-1-data-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  - {name: c1, image: 'tiny:1'}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-1-2-data-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-3
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  - {name: c1, image: 'tiny:1'}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-1-0-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-1-3-data-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 64Mi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: 1e9}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-1-3-data-1}
  - name: v1
    persistentVolumeClaim: {claimName: new-2-0-data-1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: new-2-0-data-1
  namespace: shop
  annotations: {volume.kubernetes.io/selected-node: node-093}
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 23Gi}
  storageClassName: untracked
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-1-0-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-1-3-data-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - {name: c0, image: shop/api}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-4-0-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-4-0-data-1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-4-0-data-0, namespace: lab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 67Gi}
  storageClassName: local
  volumeMode: Block
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-4-0-data-1, namespace: lab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 18Gi}
  storageClassName: tracked
  selector:
    matchLabels: {speed: fast}
