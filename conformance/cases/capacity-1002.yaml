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
  name: node-312
  labels: {kubernetes.io/hostname: node-312, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-441
  labels: {kubernetes.io/hostname: node-441, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-824
  labels: {kubernetes.io/hostname: node-824, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: disk.example.com}
spec: {storageCapacity: true}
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
metadata: {name: node-312}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-312
    topologyKeys: [kubernetes.io/hostname]
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-441}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-441
    topologyKeys: [kubernetes.io/hostname]
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-824}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-824
    topologyKeys: [kubernetes.io/hostname]
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: {name: node-312-0, namespace: lab}
storageClassName: tracked
nodeTopology:
  matchLabels: {kubernetes.io/hostname: node-312}
capacity: 60Gi
maximumVolumeSize: 79Gi
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: {name: node-441-0, namespace: lab}
storageClassName: tracked
nodeTopology:
  matchLabels: {kubernetes.io/hostname: node-441}
capacity: 65Gi
maximumVolumeSize: 98Gi
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: {name: node-824-0, namespace: lab}
storageClassName: tracked
nodeTopology:
  matchLabels: {kubernetes.io/hostname: node-824}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-0
  labels: {speed: slow}
spec:
  storageClassName: local
  capacity: {storage: 129Gi}
  accessModes: [ReadWriteOnce, ReadWriteMany]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-824]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-1
  labels: {speed: fast}
spec:
  storageClassName: local
  capacity: {storage: 79Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-312]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-2
  labels: {speed: slow}
spec:
  storageClassName: local
  capacity: {storage: 86Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-824]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-3
  labels: {speed: slow}
spec:
  storageClassName: tracked
  capacity: {storage: 113Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-441]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-4
  labels: {speed: fast}
spec:
  storageClassName: local
  capacity: {storage: 117Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-312]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-5
  labels: {speed: slow}
spec:
  storageClassName: local
  capacity: {storage: 68Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-312]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-6
  labels: {speed: slow}
spec:
  storageClassName: tracked
  capacity: {storage: 31Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-824]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-7
  labels: {speed: fast}
spec:
  storageClassName: tracked
  capacity: {storage: 92Gi}
  accessModes: [ReadWriteOnce, ReadWriteMany]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-441]
status: {phase: Available}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: 200M}
  nodeName: node-312
status: {phase: Running, startTime: '2025-03-21T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 333m, memory: 200M}
  nodeName: node-441
status: {phase: Running, startTime: '2025-03-24T08:00:01Z'}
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
    image: shop/api:latest
    resources:
      limits: {memory: 64Mi}
  - {name: c1, image: 'reg.example:5000/ml'}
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
    requests: {storage: 23Gi}
  storageClassName: tracked
  volumeMode: Block
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-0-0-data-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 6Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: for-new-0-0-data-1
  labels: {speed: fast}
spec:
  storageClassName: tracked
  capacity: {storage: 84Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-441]
  claimRef: {namespace: shop, name: new-0-0-data-1}
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: new-0-2-data-0
  namespace: shop
  annotations: {volume.kubernetes.io/selected-node: node-441}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 73Gi}
  storageClassName: tracked
  selector:
    matchLabels: {speed: fast}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-0-2-data-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 11Gi}
  storageClassName: tracked
  volumeMode: Block
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-0-3-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 50Gi}
  storageClassName: tracked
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
    image: shop/api:latest
    resources:
      limits: {memory: 64Mi}
  - {name: c1, image: 'reg.example:5000/ml'}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-0-0-data-0}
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
    image: shop/api:latest
    resources:
      limits: {memory: 64Mi}
  - {name: c1, image: 'reg.example:5000/ml'}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-0-2-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-0-2-data-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-3
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {memory: 64Mi}
  - {name: c1, image: 'reg.example:5000/ml'}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-0-3-data-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 200M}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-1-0-data-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-1-0-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 9Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: for-new-1-0-data-0
  labels: {speed: slow}
spec:
  storageClassName: tracked
  capacity: {storage: 38Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-441]
  volumeMode: Block
  claimRef: {namespace: shop, name: new-1-0-data-0}
status: {phase: Released}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-1-1-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 89Gi}
  storageClassName: untracked
  volumeMode: Block
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-1-1-data-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 5Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-1-2-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 8Gi}
  storageClassName: tracked
  selector:
    matchLabels: {speed: fast}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-1-2-data-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 49Gi}
  storageClassName: untracked
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-1-3-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 38Gi}
  storageClassName: tracked
  volumeMode: Block
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 200M}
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
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 200M}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-1-2-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-1-2-data-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-3
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 200M}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-1-3-data-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: 333m, memory: 1Gi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-2-0-data-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-2-0-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 33Gi}
  storageClassName: local
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-2-1-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 20Gi}
  storageClassName: untracked
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-2-2-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 40Gi}
  storageClassName: untracked
  selector:
    matchLabels: {speed: fast}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: new-2-2-data-2
  namespace: shop
  deletionTimestamp: '2025-04-01T00:00:00Z'
  finalizers: [example.com/keep]
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 25Gi}
  storageClassName: local
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: 333m, memory: 1Gi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-2-1-data-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: 333m, memory: 1Gi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-1-2-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-2-2-data-0}
  - name: v2
    persistentVolumeClaim: {claimName: new-2-2-data-2}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 1e9}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-3-0-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-3-0-data-1}
  - name: v2
    persistentVolumeClaim: {claimName: new-3-0-data-2}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-3-0-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 68Gi}
  storageClassName: tracked
  selector:
    matchLabels: {speed: fast}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-3-0-data-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 55Gi}
  storageClassName: untracked
  selector:
    matchLabels: {speed: fast}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-3-0-data-2, namespace: shop}
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 36Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-3-1-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 60Gi}
  storageClassName: local
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: for-new-3-1-data-0
  labels: {speed: slow}
spec:
  storageClassName: local
  capacity: {storage: 75Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-824]
  claimRef: {namespace: shop, name: new-3-1-data-0}
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: new-3-2-data-0
  namespace: shop
  annotations: {volume.kubernetes.io/selected-node: node-441}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 47Gi}
  storageClassName: local
  volumeMode: Block
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 1e9}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-3-1-data-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 1e9}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-3-2-data-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-4-0-data-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-4-0-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 88Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  - name: c1
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 500m, memory: 1e9}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-5-0-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-5-0-data-1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-5-0-data-0, namespace: lab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 62Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-5-0-data-1, namespace: lab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
  storageClassName: local
