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
  name: node-485
  labels: {kubernetes.io/hostname: node-485, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-251
  labels: {kubernetes.io/hostname: node-251, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-808
  labels: {kubernetes.io/hostname: node-808, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-c, rack: r2}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-464
  labels: {kubernetes.io/hostname: node-464, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-207
  labels: {kubernetes.io/hostname: node-207, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-132
  labels: {kubernetes.io/hostname: node-132, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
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
    values: [zone-a, zone-c]
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: eager}
provisioner: disk.example.com
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-485}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-485
    allocatable: {count: 4}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-251}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-251
    allocatable: {count: 1}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-808}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-808
    allocatable: {count: 2}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-464}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-464
    allocatable: {count: 1}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-207}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-207
    allocatable: {count: 3}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-132}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-132
    allocatable: {count: 4}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-0}
spec:
  storageClassName: local
  capacity: {storage: 22Gi}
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
  capacity: {storage: 37Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-808]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-2}
spec:
  storageClassName: local
  capacity: {storage: 23Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-485]
status: {phase: Available}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 333m, memory: 1500Mi}
  nodeName: node-485
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-0}
status: {phase: Running, startTime: '2025-03-17T08:00:00Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-0
  namespace: lab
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
metadata:
  name: data-run-0
  labels: {topology.kubernetes.io/zone: zone-b}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOncePod]
  claimRef: {namespace: lab, name: data-run-0}
  csi: {driver: disk.example.com, volumeHandle: data-run-0}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  nodeName: node-485
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-1}
status: {phase: Running, startTime: '2025-03-12T08:00:01Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-1
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-1
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-run-1}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOncePod]
  claimRef: {namespace: shop, name: data-run-1}
  csi: {driver: disk.example.com, volumeHandle: data-run-1}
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
  name: run-2
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  nodeName: node-808
status: {phase: Running, startTime: '2025-03-11T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  nodeName: node-251
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-3}
status: {phase: Running, startTime: '2025-03-14T08:00:03Z'}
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
          values: [zone-b]
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {memory: 200M}
  nodeName: node-485
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-4}
status: {phase: Running, startTime: '2025-03-28T08:00:04Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-4
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-4
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-run-4}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-run-4}
  csi: {driver: disk.example.com, volumeHandle: data-run-4}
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
kind: Pod
metadata:
  name: run-5
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  nodeName: node-485
status: {phase: Running, startTime: '2025-03-10T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 50m, memory: 1500Mi}
  nodeName: node-207
status: {phase: Running, startTime: '2025-03-04T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25'}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  nodeName: node-485
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-7}
status: {phase: Running, startTime: '2025-03-07T08:00:07Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-7
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-7
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: data-run-7
  labels: {topology.kubernetes.io/zone: zone-b}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOncePod]
  claimRef: {namespace: shop, name: data-run-7}
  csi: {driver: disk.example.com, volumeHandle: data-run-7}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  - name: c1
    image: shop/api:latest
    resources:
      limits: {cpu: 333m, memory: 1500Mi}
  nodeName: node-207
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-8}
status: {phase: Running, startTime: '2025-03-27T08:00:08Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-8
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-8
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: data-run-8
  labels: {topology.kubernetes.io/zone: zone-b}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOncePod]
  claimRef: {namespace: shop, name: data-run-8}
  csi: {driver: disk.example.com, volumeHandle: data-run-8}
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
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 200M}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 1e9}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-0-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-0-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 18Gi}
  storageClassName: dynamic
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-0-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 6Gi}
  storageClassName: local
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-0-2, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 4Gi}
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
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 200M}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 1e9}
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
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 200M}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 1e9}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-0-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25'}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-1-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-1-0, namespace: lab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 13Gi}
  storageClassName: local
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-2-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-2-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
  storageClassName: dynamic
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-2-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 6Gi}
  storageClassName: dynamic
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-2-1}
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
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  - {name: c1, image: 'tiny:1'}
