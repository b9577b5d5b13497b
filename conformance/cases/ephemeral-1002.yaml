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
  name: node-006
  labels: {kubernetes.io/hostname: node-006, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-c, rack: r2}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-132
  labels: {kubernetes.io/hostname: node-132, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-104
  labels: {kubernetes.io/hostname: node-104, disk: hdd, gen: '6', rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-113
  labels: {kubernetes.io/hostname: node-113, disk: hdd, gen: '1', rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: local}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: dynamic
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.example.com
allowedTopologies:
- matchLabelExpressions:
  - key: topology.kubernetes.io/zone
    values: [zone-a]
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: eager}
provisioner: disk.example.com
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-006}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-006
    allocatable: {count: 4}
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
metadata: {name: node-104}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-104
    allocatable: {count: 3}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-113}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-113
    allocatable: {count: 2}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-0}
spec:
  storageClassName: local
  capacity: {storage: 28Gi}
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
metadata: {name: local-1}
spec:
  storageClassName: local
  capacity: {storage: 33Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-104]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-2}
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
          values: [node-113]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-3}
spec:
  storageClassName: local
  capacity: {storage: 31Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-113]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-4}
spec:
  storageClassName: local
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-113]
status: {phase: Available}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
  nodeName: node-104
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-0}
status: {phase: Running, startTime: '2025-03-28T08:00:00Z'}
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
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 1e9}
  nodeName: node-104
status: {phase: Running, startTime: '2025-03-12T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
  nodeName: node-132
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-2}
status: {phase: Running, startTime: '2025-03-06T08:00:02Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-2
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-2
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: data-run-2
  labels: {topology.kubernetes.io/zone: zone-a}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOncePod]
  claimRef: {namespace: shop, name: data-run-2}
  csi: {driver: disk.example.com, volumeHandle: data-run-2}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  nodeName: node-132
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-3}
status: {phase: Running, startTime: '2025-03-12T08:00:03Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-3
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-3
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-run-3}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOncePod]
  claimRef: {namespace: shop, name: data-run-3}
  csi: {driver: disk.example.com, volumeHandle: data-run-3}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [zone-c]
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: '0.25', memory: 0.5Gi}
  volumes:
  - name: v0
    ephemeral:
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
          storageClassName: dynamic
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  - {name: c1, image: 'tiny:1'}
  volumes:
  - name: v0
    ephemeral:
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 7Gi}
  - name: v1
    ephemeral:
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 2Gi}
          storageClassName: local
  - name: v2
    persistentVolumeClaim: {claimName: data-new-1-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-1-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 15Gi}
  storageClassName: dynamic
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  - {name: c1, image: 'tiny:1'}
  volumes:
  - name: v0
    ephemeral:
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 7Gi}
  - name: v1
    ephemeral:
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 2Gi}
          storageClassName: local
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  - {name: c1, image: 'tiny:1'}
  volumes:
  - name: v0
    ephemeral:
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 7Gi}
  - name: v1
    ephemeral:
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 2Gi}
          storageClassName: local
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 1e9}
  volumes:
  - name: v0
    ephemeral:
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 4Gi}
          storageClassName: local
  - name: v1
    ephemeral:
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 14Gi}
          storageClassName: local
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-4-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-4-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 13Gi}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-4-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 13Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-4-1}
