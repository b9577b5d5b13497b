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
  name: node-325
  labels: {kubernetes.io/hostname: node-325, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-423
  labels: {kubernetes.io/hostname: node-423, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-996
  labels: {kubernetes.io/hostname: node-996, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-170
  labels: {kubernetes.io/hostname: node-170, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-878
  labels: {kubernetes.io/hostname: node-878, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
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
metadata: {name: node-325}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-325
    topologyKeys: [topology.kubernetes.io/zone]
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-423}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-423
    topologyKeys: [topology.kubernetes.io/zone]
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-996}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-996
    topologyKeys: [topology.kubernetes.io/zone]
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-170}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-170
    topologyKeys: [topology.kubernetes.io/zone]
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-878}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-878
    topologyKeys: [topology.kubernetes.io/zone]
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: {name: zone-c-0, namespace: lab}
storageClassName: tracked
nodeTopology:
  matchLabels: {topology.kubernetes.io/zone: zone-c}
capacity: 64Gi
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: {name: zone-c-1, namespace: lab}
storageClassName: tracked
nodeTopology:
  matchLabels: {topology.kubernetes.io/zone: zone-c}
capacity: 57Gi
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-0
  labels: {speed: fast}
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
          values: [node-878]
  volumeMode: Block
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-1
  labels: {speed: fast}
spec:
  storageClassName: local
  capacity: {storage: 44Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-325]
  volumeMode: Block
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-2
  labels: {speed: slow}
  deletionTimestamp: '2025-04-01T00:00:00Z'
  finalizers: [example.com/keep]
spec:
  storageClassName: tracked
  capacity: {storage: 66Gi}
  accessModes: [ReadWriteOnce, ReadWriteMany]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-878]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-3
  labels: {speed: fast}
spec:
  storageClassName: local
  capacity: {storage: 42Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-325]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-4
  labels: {speed: slow}
spec:
  storageClassName: local
  capacity: {storage: 39Gi}
  accessModes: [ReadWriteOnce, ReadWriteMany]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-170]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-5
  labels: {speed: fast}
spec:
  storageClassName: local
  capacity: {storage: 128Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-423]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-6
  labels: {speed: fast}
spec:
  storageClassName: local
  capacity: {storage: 85Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-325]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-7
  labels: {speed: slow}
spec:
  storageClassName: local
  capacity: {storage: 94Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-170]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-8
  labels: {speed: fast}
spec:
  storageClassName: local
  capacity: {storage: 123Gi}
  accessModes: [ReadWriteOnce, ReadWriteMany]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-423]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-9
  labels: {speed: slow}
spec:
  storageClassName: tracked
  capacity: {storage: 50Gi}
  accessModes: [ReadWriteOnce, ReadWriteMany]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-423]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-10
  labels: {speed: slow}
spec:
  storageClassName: tracked
  capacity: {storage: 116Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-878]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-11
  labels: {speed: fast}
spec:
  storageClassName: local
  capacity: {storage: 64Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-878]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-12
  labels: {speed: fast}
spec:
  storageClassName: local
  capacity: {storage: 76Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-423]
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
      requests: {cpu: 100m, memory: 1Gi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {memory: 0.5Gi}
  nodeName: node-423
status: {phase: Running, startTime: '2025-03-25T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 200M}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-0-0-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-0-0-data-1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-0-0-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 89Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: new-0-0-data-1
  namespace: shop
  annotations: {volume.kubernetes.io/selected-node: node-325}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 53Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: new-0-1-data-0
  namespace: shop
  annotations: {volume.kubernetes.io/selected-node: node-878}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 19Gi}
  storageClassName: local
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-0-1-data-1, namespace: shop}
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 15Gi}
  storageClassName: local
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: for-new-0-1-data-1
  labels: {speed: fast}
spec:
  storageClassName: local
  capacity: {storage: 30Gi}
  accessModes: [ReadWriteOnce, ReadWriteMany]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-170]
  claimRef: {namespace: shop, name: new-0-1-data-1}
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-0-3-data-1, namespace: shop}
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 79Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-0-3-data-2, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 17Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 200M}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-0-1-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-0-1-data-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 200M}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-0-1-data-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-3
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 200M}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-0-0-data-1}
  - name: v1
    persistentVolumeClaim: {claimName: new-0-3-data-1}
  - name: v2
    persistentVolumeClaim: {claimName: new-0-3-data-2}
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
    image: shop/api:latest
    resources:
      requests: {memory: 1e9}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-1-0-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-1-0-data-1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-1-0-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 21Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-1-0-data-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 55Gi}
  storageClassName: local
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-1-1-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 78Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-1-1-data-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 23Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: new-1-2-data-0
  namespace: shop
  deletionTimestamp: '2025-04-01T00:00:00Z'
  finalizers: [example.com/keep]
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 13Gi}
  storageClassName: tracked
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
    image: shop/api:latest
    resources:
      requests: {memory: 1e9}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-1-1-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-1-1-data-1}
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
    image: shop/api:latest
    resources:
      requests: {memory: 1e9}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-1-2-data-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-2-0-data-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: new-2-0-data-0
  namespace: shop
  annotations: {volume.kubernetes.io/selected-node: node-170}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 52Gi}
  storageClassName: untracked
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-2-1-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 51Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-2-1-data-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 24Gi}
  storageClassName: local
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-2-2-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 3Gi}
  storageClassName: untracked
  selector:
    matchLabels: {speed: fast}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-2-2-data-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 71Gi}
  storageClassName: tracked
  volumeMode: Block
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: for-new-2-2-data-1
  labels: {speed: fast}
spec:
  storageClassName: tracked
  capacity: {storage: 127Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-878]
  volumeMode: Block
  claimRef: {namespace: shop, name: new-2-2-data-1}
status: {phase: Available}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-2-1-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-2-1-data-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-2-2-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-2-2-data-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: 50m, memory: 64Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-1-1-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-3-0-data-1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: new-3-0-data-1
  namespace: shop
  deletionTimestamp: '2025-04-01T00:00:00Z'
  finalizers: [example.com/keep]
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 26Gi}
  storageClassName: untracked
