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
  name: node-486
  labels: {kubernetes.io/hostname: node-486, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-a, rack: r1}
spec:
  taints:
  - {key: old, effect: NoSchedule, value: b}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-284
  labels: {kubernetes.io/hostname: node-284, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-157
  labels: {kubernetes.io/hostname: node-157, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-428
  labels: {kubernetes.io/hostname: node-428, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-206
  labels: {kubernetes.io/hostname: node-206, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  selector: {app: web}
  ports:
  - {port: 80}
---
apiVersion: v1
kind: LimitRange
metadata: {name: defaults, namespace: shop}
spec:
  limits:
  - type: Container
    defaultRequest: {cpu: 150m, memory: 300Mi}
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: sandbox}
handler: sandbox
overhead:
  podFixed: {cpu: 250m, memory: 120Mi}
scheduling:
  tolerations:
  - {key: dedicated, operator: Exists}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: idle}
value: -5
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: low}
value: 100
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: mid}
value: 500
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: polite}
value: 800
preemptionPolicy: Never
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: api, namespace: shop}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: api}
status: {currentHealthy: 3, desiredHealthy: 1, expectedPods: 3, disruptionsAllowed: 1}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: db, namespace: shop}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: db}
status: {currentHealthy: 3, desiredHealthy: 1, expectedPods: 3, disruptionsAllowed: 1}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: shop}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: web}
status: {currentHealthy: 3, desiredHealthy: 1, expectedPods: 3, disruptionsAllowed: 0}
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
metadata: {name: node-486}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-486
    allocatable: {count: 3}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-284}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-284
    allocatable: {count: 4}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-157}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-157
    allocatable: {count: 4}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-428}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-428
    allocatable: {count: 1}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-206}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-206
    allocatable: {count: 2}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-0}
spec:
  storageClassName: local
  capacity: {storage: 15Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-486]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-1}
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
          values: [node-486]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-2}
spec:
  storageClassName: local
  capacity: {storage: 8Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-486]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-3}
spec:
  storageClassName: local
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-157]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-4}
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
          values: [node-157]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-5}
spec:
  storageClassName: local
  capacity: {storage: 34Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-284]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-6}
spec:
  storageClassName: local
  capacity: {storage: 36Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-428]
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
      requests: {cpu: '0.25', memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 1Gi, ephemeral-storage: 20G}
      limits: {example.com/gpu: '1'}
  nodeName: node-157
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: kubernetes.io/hostname
        namespaceSelector:
          matchLabels: {team: research}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 71
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector: {}
      - weight: 51
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector:
            matchLabels: {team: research}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-0}
status: {phase: Running, startTime: '2025-03-04T08:00:00Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-0
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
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
  accessModes: [ReadWriteOnce]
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
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 0.5Gi, ephemeral-storage: 1Gi}
  nodeName: node-428
status: {phase: Running, startTime: '2025-03-13T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 333m, memory: 200M}
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80}
  initContainers:
  - name: i0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 1e9}
  nodeName: node-428
  priorityClassName: low
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-2}
status: {phase: Running, startTime: '2025-03-11T08:00:02Z'}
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
metadata: {name: data-run-2}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOncePod]
  claimRef: {namespace: shop, name: data-run-2}
  csi: {driver: disk.example.com, volumeHandle: data-run-2}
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
  name: run-3
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 500m, memory: 1e9}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  nodeName: node-157
  priorityClassName: low
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-3}
status: {phase: Running, startTime: '2025-03-26T08:00:03Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-3
  namespace: lab
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-3
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: data-run-3
  labels: {topology.kubernetes.io/zone: zone-b}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: lab, name: data-run-3}
  csi: {driver: disk.example.com, volumeHandle: data-run-3}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 1500Mi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: '0.25'}
  nodeName: node-284
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-04T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  initContainers:
  - name: i0
    image: shop/api
    resources:
      limits: {cpu: 50m, memory: 1500Mi}
  - name: i1
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 64Mi}
    restartPolicy: Always
  nodeName: node-157
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-08T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: 1500m, memory: 64Mi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: 1e9}
  nodeName: node-428
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-27T08:00:06Z'}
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
      requests: {cpu: 333m}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 200M}
  nodeName: node-284
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-23T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 1e9}
    ports:
    - {containerPort: 80, protocol: TCP}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: '3', memory: 1e9}
  hostNetwork: true
  nodeName: node-157
  priorityClassName: low
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-8}
status: {phase: Running, startTime: '2025-03-12T08:00:08Z'}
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
metadata: {name: data-run-8}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOncePod]
  claimRef: {namespace: shop, name: data-run-8}
  csi: {driver: disk.example.com, volumeHandle: data-run-8}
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
  name: run-9
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 1e9}
  nodeName: node-486
status: {phase: Running, startTime: '2025-03-22T08:00:09Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-10
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {memory: 1e9}
  nodeName: node-157
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-25T08:00:10Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-11
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
  nodeName: node-428
status: {phase: Running, startTime: '2025-03-22T08:00:11Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-12
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {memory: 64Mi}
    ports:
    - {containerPort: 443, protocol: UDP}
  hostNetwork: true
  nodeName: node-284
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: NotIn
            values: [db, cache]
        topologyKey: kubernetes.io/hostname
        matchLabelKeys: [rev]
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-01T08:00:12Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-13
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80, hostIP: 127.0.0.2}
  nodeName: node-486
  priorityClassName: mid
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-13}
status: {phase: Running, startTime: '2025-03-13T08:00:13Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-13
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-13
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-run-13}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-run-13}
  csi: {driver: disk.example.com, volumeHandle: data-run-13}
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
  name: run-14
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 200M}
  initContainers:
  - name: i0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 100m, memory: 1e9}
    ports:
    - {containerPort: 443, protocol: UDP, hostPort: 443, hostIP: 127.0.0.1}
  - name: i1
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 1e9}
      limits: {example.com/gpu: '2'}
    restartPolicy: Always
  - name: i2
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 200M}
  nodeName: node-157
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: kubernetes.io/hostname
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 81
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: topology.kubernetes.io/zone
          namespaces: [lab, shop]
          matchLabelKeys: [rev]
status: {phase: Running, startTime: '2025-03-08T08:00:14Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-15
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {memory: 1e9, ephemeral-storage: 20G}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      limits: {memory: 200M}
  - name: i1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 1e9}
    restartPolicy: Always
  nodeName: node-157
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector: {}
        topologyKey: topology.kubernetes.io/zone
        namespaces: [lab, shop]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 93
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: topology.kubernetes.io/zone
      - weight: 65
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector: {}
          matchLabelKeys: [rev]
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values: [cache, db]
        topologyKey: kubernetes.io/hostname
        namespaces: [lab, shop]
        mismatchLabelKeys: [rev]
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-24T08:00:15Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-16
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: '0.25', memory: 1500Mi}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 64Mi}
  - name: i1
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  nodeName: node-284
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: topology.kubernetes.io/zone
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 75
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: rack
      - weight: 73
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: topology.kubernetes.io/zone
  priorityClassName: mid
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-16}
status: {phase: Running, startTime: '2025-03-03T08:00:16Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-16
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-16
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: data-run-16
  labels: {topology.kubernetes.io/zone: zone-b}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-run-16}
  csi: {driver: disk.example.com, volumeHandle: data-run-16}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '3', memory: 1Gi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  affinity:
    podAffinity: {}
  runtimeClassName: sandbox
  priorityClassName: mid
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: '0'}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, effect: PreferNoSchedule}
  - {key: spot}
  - {key: dedicated}
  - {key: old, operator: Exists}
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: '0'}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, effect: PreferNoSchedule}
  - {key: spot}
  - {key: dedicated}
  - {key: old, operator: Exists}
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: '0'}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, effect: PreferNoSchedule}
  - {key: spot}
  - {key: dedicated}
  - {key: old, operator: Exists}
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 50m, memory: 200M, example.com/gpu: '1'}
  tolerations:
  - {key: old, operator: Exists, effect: NoSchedule}
  priorityClassName: mid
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
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 200M}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
          - {key: rack, operator: Exists}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 40
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-c, zone-b]
          - {key: rack, operator: DoesNotExist}
      - weight: 13
        preference:
          matchFields:
          - key: metadata.name
            operator: In
            values: [node-486]
  nodeSelector: {disk: ssd}
  runtimeClassName: sandbox
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: '3'}
  affinity:
    nodeAffinity: {}
  priorityClassName: low
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1Gi}
  affinity:
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 25
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
          namespaces: [lab, shop]
      - weight: 54
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [web]
          topologyKey: kubernetes.io/hostname
  runtimeClassName: sandbox
  priorityClassName: high
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-5-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 5Gi}
  storageClassName: dynamic
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1Gi}
  affinity:
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 25
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
          namespaces: [lab, shop]
      - weight: 54
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [web]
          topologyKey: kubernetes.io/hostname
  runtimeClassName: sandbox
  priorityClassName: high
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-5-1}
