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
  name: node-701
  labels: {kubernetes.io/hostname: node-701, disk: ssd, gen: '1'}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-381
  labels: {kubernetes.io/hostname: node-381, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-021
  labels: {kubernetes.io/hostname: node-021, disk: ssd, gen: '4', rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-508
  labels: {kubernetes.io/hostname: node-508, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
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
metadata: {name: node-701}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-701
    topologyKeys: [kubernetes.io/hostname]
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-381}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-381
    topologyKeys: [kubernetes.io/hostname]
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-021}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-021
    topologyKeys: [kubernetes.io/hostname]
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-508}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-508
    topologyKeys: [kubernetes.io/hostname]
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: {name: node-701-0, namespace: lab}
storageClassName: tracked
nodeTopology:
  matchLabels: {kubernetes.io/hostname: node-701}
maximumVolumeSize: 28Gi
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: {name: node-021-0, namespace: lab}
storageClassName: tracked
nodeTopology:
  matchLabels: {kubernetes.io/hostname: node-021}
capacity: 117Gi
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: {name: node-508-0, namespace: lab}
storageClassName: tracked
capacity: 94Gi
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-0
  labels: {speed: slow}
  deletionTimestamp: '2025-04-01T00:00:00Z'
  finalizers: [example.com/keep]
spec:
  storageClassName: tracked
  capacity: {storage: 30Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-021]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-1
  labels: {speed: slow}
spec:
  storageClassName: local
  capacity: {storage: 80Gi}
  accessModes: [ReadWriteOnce, ReadWriteMany]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-381]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-2
  labels: {speed: fast}
spec:
  storageClassName: tracked
  capacity: {storage: 53Gi}
  accessModes: [ReadWriteOnce, ReadWriteMany]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-508]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-3
  labels: {speed: fast}
spec:
  storageClassName: local
  capacity: {storage: 133Gi}
  accessModes: [ReadWriteOnce, ReadWriteMany]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-508]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-4
  labels: {speed: slow}
spec:
  storageClassName: local
  capacity: {storage: 122Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-021]
  volumeMode: Block
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-5
  labels: {speed: slow}
spec:
  storageClassName: local
  capacity: {storage: 118Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-701]
  volumeMode: Block
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-6
  labels: {speed: slow}
spec:
  storageClassName: local
  capacity: {storage: 46Gi}
  accessModes: [ReadWriteOnce, ReadWriteMany]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-381]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-7
  labels: {speed: slow}
spec:
  storageClassName: tracked
  capacity: {storage: 78Gi}
  accessModes: [ReadWriteOnce, ReadWriteMany]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-508]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-8
  labels: {speed: fast}
spec:
  storageClassName: tracked
  capacity: {storage: 88Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-508]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: static-9
  labels: {speed: slow}
spec:
  storageClassName: local
  capacity: {storage: 131Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-381]
status: {phase: Available}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 200M}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-0-0-data-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: new-0-0-data-0
  namespace: shop
  annotations: {volume.kubernetes.io/selected-node: node-021}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 44Gi}
  storageClassName: local
  volumeMode: Block
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-0-1-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 89Gi}
  storageClassName: local
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-0-1-data-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 7Gi}
  storageClassName: local
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-0-2-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 75Gi}
  storageClassName: untracked
  selector:
    matchLabels: {speed: fast}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-0-2-data-1, namespace: shop}
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 77Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-0-2-data-2, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 49Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 200M}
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
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 200M}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-0-2-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-0-2-data-1}
  - name: v2
    persistentVolumeClaim: {claimName: new-0-2-data-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 100m}
  schedulingGates:
  - {name: example.com/quota}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-1-0-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-1-0-data-1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: new-1-0-data-0
  namespace: lab
  annotations: {volume.kubernetes.io/selected-node: node-381}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: tracked
  selector:
    matchLabels: {speed: fast}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-1-0-data-1, namespace: lab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 19Gi}
  storageClassName: tracked
  selector:
    matchLabels: {speed: fast}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-1-2-data-0, namespace: lab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 55Gi}
  storageClassName: tracked
  volumeMode: Block
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: new-1-3-data-1
  namespace: lab
  annotations: {volume.kubernetes.io/selected-node: node-701}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 22Gi}
  storageClassName: local
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 100m}
  schedulingGates:
  - {name: example.com/quota}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-1-0-data-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 100m}
  schedulingGates:
  - {name: example.com/quota}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-1-0-data-1}
  - name: v1
    persistentVolumeClaim: {claimName: new-1-2-data-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-3
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 100m}
  schedulingGates:
  - {name: example.com/quota}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-1-2-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-1-3-data-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-2-0-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-2-0-data-1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-2-0-data-0, namespace: lab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 42Gi}
  storageClassName: untracked
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-2-0-data-1, namespace: lab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 83Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-2-1-data-0, namespace: lab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 47Gi}
  storageClassName: local
  selector:
    matchLabels: {speed: fast}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-2-1-data-1, namespace: lab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 9Gi}
  storageClassName: local
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-2-2-data-1, namespace: lab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 20Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-1-0-data-1}
  - name: v1
    persistentVolumeClaim: {claimName: new-2-1-data-0}
  - name: v2
    persistentVolumeClaim: {claimName: new-2-1-data-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-1-2-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-2-2-data-1}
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
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 1e9}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-3-0-data-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: new-3-0-data-0
  namespace: shop
  annotations: {volume.kubernetes.io/selected-node: node-701}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 85Gi}
  storageClassName: tracked
  selector:
    matchLabels: {speed: fast}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 100m, memory: 64Mi}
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
    requests: {storage: 80Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-4-1-data-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 46Gi}
  storageClassName: tracked
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-4-0-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-4-1-data-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 64Mi}
  - name: c1
    image: shop/api:latest
    resources:
      limits: {cpu: '0.25', memory: 1Gi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new-0-0-data-0}
  - name: v1
    persistentVolumeClaim: {claimName: new-5-0-data-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new-5-0-data-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 12Gi}
  storageClassName: tracked
