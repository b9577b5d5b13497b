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
  name: node-721
  labels: {kubernetes.io/hostname: node-721, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-253
  labels: {kubernetes.io/hostname: node-253, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '3', example.com/gpu: '4', hugepages-2Mi: '0'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '3', example.com/gpu: '4', hugepages-2Mi: '0'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
---
apiVersion: v1
kind: Node
metadata:
  name: node-074
  labels: {kubernetes.io/hostname: node-074, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r2}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-647
  labels: {kubernetes.io/hostname: node-647, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-b, rack: r2}
spec:
  taints:
  - {key: dedicated, effect: NoSchedule, value: a}
  - {key: old, effect: PreferNoSchedule, value: b}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-103
  labels: {kubernetes.io/hostname: node-103, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-254
  labels: {kubernetes.io/hostname: node-254, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-080
  labels: {kubernetes.io/hostname: node-080, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '3'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '3'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
  - names: ['shop/api:latest']
    sizeBytes: 95000285
---
apiVersion: v1
kind: Node
metadata:
  name: node-688
  labels: {kubernetes.io/hostname: node-688, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c}
spec:
  taints:
  - {key: spot, effect: PreferNoSchedule}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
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
    default: {cpu: '6', memory: 2Gi}
    defaultRequest: {cpu: 800m, memory: 700Mi}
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
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    score:
      enabled:
      - {name: ImageLocality, weight: 9}
  pluginConfig:
  - name: NodeResourcesBalancedAllocation
    args:
      resources:
      - {name: cpu, weight: 1}
      - {name: memory, weight: 1}
      - {name: example.com/gpu, weight: 1}
  - name: NodeResourcesFit
    args:
      scoringStrategy:
        type: RequestedToCapacityRatio
        resources:
        - {name: cpu, weight: 5}
        - {name: ephemeral-storage, weight: 5}
        requestedToCapacityRatio:
          shape:
          - {utilization: 0, score: 10}
          - {utilization: 10, score: 6}
          - {utilization: 20, score: 0}
          - {utilization: 90, score: 5}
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
metadata: {name: db, namespace: shop}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: db}
status: {currentHealthy: 3, desiredHealthy: 1, expectedPods: 3, disruptionsAllowed: 0}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: cache, namespace: shop}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: cache}
status: {currentHealthy: 3, desiredHealthy: 1, expectedPods: 3, disruptionsAllowed: 0}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: api, namespace: shop}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: api}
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
    values: [zone-b, zone-c]
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: eager}
provisioner: disk.example.com
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-721}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-721
    allocatable: {count: 4}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-253}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-253
    allocatable: {count: 2}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-074}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-074
    allocatable: {count: 4}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-647}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-647
    allocatable: {count: 4}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-103}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-103
    allocatable: {count: 1}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-254}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-254
    allocatable: {count: 4}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-080}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-080
    allocatable: {count: 4}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-688}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-688
    allocatable: {count: 1}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-0}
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
          values: [node-103]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-1}
spec:
  storageClassName: local
  capacity: {storage: 13Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-688]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-2}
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
          values: [node-080]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-3}
spec:
  storageClassName: local
  capacity: {storage: 7Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-254]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-4}
spec:
  storageClassName: local
  capacity: {storage: 35Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-103]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-5}
spec:
  storageClassName: local
  capacity: {storage: 19Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-080]
status: {phase: Available}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  initContainers:
  - {name: i0, image: 'reg.example:5000/ml', restartPolicy: Always}
  - name: i1
    image: shop/api:latest
    resources:
      limits: {cpu: 1500m, memory: 64Mi}
  nodeName: node-103
  priorityClassName: high
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-0}
status: {phase: Running, startTime: '2025-03-18T08:00:00Z'}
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
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {memory: 1e9, ephemeral-storage: 1Gi}
  nodeName: node-103
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-22T08:00:01Z'}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: '0'}
  nodeName: node-074
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-2}
status: {phase: Running, startTime: '2025-03-03T08:00:02Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-2
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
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
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-run-2}
  csi: {driver: disk.example.com, volumeHandle: data-run-2}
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
  name: run-3
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    ports:
    - {containerPort: 80, protocol: TCP}
  hostNetwork: true
  nodeName: node-688
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-22T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  - {name: c1, image: 'reg.example:5000/ml'}
  nodeName: node-080
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-28T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80}
  nodeName: node-647
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-16T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {memory: 200M}
    ports:
    - {containerPort: 80, protocol: TCP}
  hostNetwork: true
  nodeName: node-103
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-03T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
    ports:
    - {containerPort: 80, protocol: UDP}
  initContainers:
  - {name: i0, image: 'shop/web:2'}
  - name: i1
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  - name: i2
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: '0.25', memory: 64Mi}
    restartPolicy: Always
  hostNetwork: true
  nodeName: node-103
status: {phase: Running, startTime: '2025-03-20T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '3', memory: 1Gi}
  - name: c1
    image: tiny:1
    resources:
      requests: {memory: 200M}
  nodeName: node-688
  affinity:
    podAffinity: {}
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 29
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: kubernetes.io/hostname
          matchLabelKeys: [rev]
      - weight: 30
        podAffinityTerm:
          labelSelector: {}
          topologyKey: kubernetes.io/hostname
          namespaceSelector:
            matchLabels: {team: research}
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-26T08:00:08Z'}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: 1e9}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
      limits: {example.com/gpu: '1'}
  initContainers:
  - name: i0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m}
  - name: i1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: 1e9}
  - name: i2
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 1500m, memory: 0.5Gi}
    restartPolicy: Always
  hostNetwork: true
  nodeName: node-103
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-25T08:00:09Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-10
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  nodeName: node-103
  priorityClassName: low
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-10}
status: {phase: Running, startTime: '2025-03-27T08:00:10Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-10
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-10
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-run-10}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOncePod]
  claimRef: {namespace: shop, name: data-run-10}
  csi: {driver: disk.example.com, volumeHandle: data-run-10}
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
  name: run-11
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 50m, memory: 1e9}
  - name: c1
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 1500m, memory: 0.5Gi, ephemeral-storage: 1Gi}
  nodeName: node-074
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-05T08:00:11Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-12
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 333m, memory: 1500Mi, ephemeral-storage: 1Gi}
  nodeName: node-253
status: {phase: Running, startTime: '2025-03-18T08:00:12Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-13
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  nodeName: node-253
  affinity:
    podAntiAffinity: {}
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: rack
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: rack
  priorityClassName: mid
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-13}
status: {phase: Running, startTime: '2025-03-15T08:00:13Z'}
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
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 1500Mi}
    ports:
    - {containerPort: 80, protocol: UDP, hostPort: 80, hostIP: 127.0.0.1}
  nodeName: node-080
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-12T08:00:14Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-15
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 64Mi, ephemeral-storage: 20G}
  nodeName: node-074
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-27T08:00:15Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-16
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  nodeName: node-074
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-17T08:00:16Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-17
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  - name: i1
    image: tiny:1
    resources:
      limits: {cpu: 50m, memory: 1e9}
  - name: i2
    image: tiny:1
    resources:
      limits: {cpu: 333m, memory: 200M}
    restartPolicy: Always
  nodeName: node-721
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-18T08:00:17Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-18
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 1500m, memory: 1e9}
  initContainers:
  - name: i0
    image: shop/api
    resources:
      limits: {cpu: '1', memory: 64Mi}
    restartPolicy: Always
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443}
  nodeName: node-688
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-16T08:00:18Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-19
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml'}
  initContainers:
  - name: i0
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  - name: i1
    image: shop/api
    resources:
      requests: {cpu: 500m}
  - {name: i2, image: 'shop/web:2'}
  nodeName: node-103
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 51
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [web]
          topologyKey: kubernetes.io/hostname
          namespaces: [lab, shop]
status: {phase: Running, startTime: '2025-03-18T08:00:19Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-20
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 1e9}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443, hostIP: 127.0.0.1}
  nodeName: node-253
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: NotIn
            values: [web, db]
        topologyKey: rack
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: topology.kubernetes.io/zone
        matchLabelKeys: [rev]
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-01T08:00:20Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-21
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1e9}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 100m}
    ports:
    - {containerPort: 80, protocol: UDP}
  initContainers:
  - name: i0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
  - name: i1
    image: shop/web:2
    resources:
      limits: {cpu: '0.25', memory: 1e9}
  - name: i2
    image: shop/api:latest
    resources:
      requests: {cpu: 333m, memory: 200M}
  hostNetwork: true
  nodeName: node-647
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-16T08:00:21Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-22
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 500m}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
      limits: {example.com/gpu: '2'}
  nodeName: node-647
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-28T08:00:22Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-23
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: '0', ephemeral-storage: 20G}
  initContainers:
  - name: i0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 1e9}
    restartPolicy: Always
  - name: i1
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  nodeName: node-647
  priorityClassName: idle
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-23}
status: {phase: Running, startTime: '2025-03-16T08:00:23Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-23
  namespace: lab
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-23
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-run-23}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOncePod]
  claimRef: {namespace: lab, name: data-run-23}
  csi: {driver: disk.example.com, volumeHandle: data-run-23}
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
  name: run-24
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  - name: i1
    image: shop/api
    resources:
      limits: {cpu: 500m, memory: 1500Mi}
    restartPolicy: Always
  nodeName: node-253
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-10T08:00:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-25
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 1Gi}
    ports:
    - {containerPort: 443, protocol: UDP, hostPort: 443, hostIP: 127.0.0.1}
  nodeName: node-647
  priorityClassName: low
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-25}
status: {phase: Running, startTime: '2025-03-06T08:00:25Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-25
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-25
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-run-25}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOncePod]
  claimRef: {namespace: shop, name: data-run-25}
  csi: {driver: disk.example.com, volumeHandle: data-run-25}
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
  name: run-26
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  nodeName: node-721
  priorityClassName: idle
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-26}
status: {phase: Running, startTime: '2025-03-12T08:00:26Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-26
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-26
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: data-run-26
  labels: {topology.kubernetes.io/zone: zone-a}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-run-26}
  csi: {driver: disk.example.com, volumeHandle: data-run-26}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-27
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  nodeName: node-647
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-27T08:00:27Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 333m, memory: 200M, ephemeral-storage: 20G}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, operator: Exists}
  - {key: spot, effect: NoExecute}
  runtimeClassName: sandbox
  priorityClassName: high
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-0-3, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 19Gi}
  storageClassName: local
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 333m, memory: 200M, ephemeral-storage: 20G}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, operator: Exists}
  - {key: spot, effect: NoExecute}
  runtimeClassName: sandbox
  priorityClassName: high
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-26}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 333m, memory: 200M, ephemeral-storage: 20G}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, operator: Exists}
  - {key: spot, effect: NoExecute}
  runtimeClassName: sandbox
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-3
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 333m, memory: 200M, ephemeral-storage: 20G}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, operator: Exists}
  - {key: spot, effect: NoExecute}
  runtimeClassName: sandbox
  priorityClassName: high
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-0-3}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoExecute}
  - {key: old, value: a}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 87
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 4
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['2']
  priorityClassName: low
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
    requests: {storage: 20Gi}
  storageClassName: dynamic
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
  - name: c1
    image: tiny:1
    resources:
      limits: {cpu: 500m, memory: 1e9}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - {key: rack, operator: Exists}
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a, zone-c]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 49
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 71
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['4']
  nodeSelector: {disk: hdd}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: rack
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
  priorityClassName: high
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-2-3, namespace: lab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 18Gi}
  storageClassName: local
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
  - name: c1
    image: tiny:1
    resources:
      limits: {cpu: 500m, memory: 1e9}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - {key: rack, operator: Exists}
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a, zone-c]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 49
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 71
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['4']
  nodeSelector: {disk: hdd}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: rack
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
  - name: c1
    image: tiny:1
    resources:
      limits: {cpu: 500m, memory: 1e9}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - {key: rack, operator: Exists}
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a, zone-c]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 49
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 71
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['4']
  nodeSelector: {disk: hdd}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: rack
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-3
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
  - name: c1
    image: tiny:1
    resources:
      limits: {cpu: 500m, memory: 1e9}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - {key: rack, operator: Exists}
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a, zone-c]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 49
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 71
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['4']
  nodeSelector: {disk: hdd}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: rack
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
  priorityClassName: high
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-2-3}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1Gi}
  initContainers:
  - name: i0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m}
  - name: i1
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
    restartPolicy: Always
  - name: i2
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
    restartPolicy: Always
  tolerations:
  - {key: old, operator: Exists, effect: NoSchedule}
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: PreferNoSchedule}
  - {key: dedicated, effect: NoExecute}
  affinity:
    podAntiAffinity: {}
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: rack
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: topology.kubernetes.io/zone
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 14
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector:
            matchLabels: {team: research}
          matchLabelKeys: [rev]
      - weight: 36
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: kubernetes.io/hostname
  priorityClassName: polite
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-3-1, namespace: lab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 5Gi}
  storageClassName: dynamic
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1Gi}
  initContainers:
  - name: i0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m}
  - name: i1
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
    restartPolicy: Always
  - name: i2
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
    restartPolicy: Always
  tolerations:
  - {key: old, operator: Exists, effect: NoSchedule}
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: PreferNoSchedule}
  - {key: dedicated, effect: NoExecute}
  affinity:
    podAntiAffinity: {}
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: rack
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: topology.kubernetes.io/zone
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 14
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector:
            matchLabels: {team: research}
          matchLabelKeys: [rev]
      - weight: 36
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: kubernetes.io/hostname
  priorityClassName: polite
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-3-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1Gi}
  initContainers:
  - name: i0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m}
  - name: i1
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
    restartPolicy: Always
  - name: i2
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
    restartPolicy: Always
  tolerations:
  - {key: old, operator: Exists, effect: NoSchedule}
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: PreferNoSchedule}
  - {key: dedicated, effect: NoExecute}
  affinity:
    podAntiAffinity: {}
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: rack
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: topology.kubernetes.io/zone
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 14
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector:
            matchLabels: {team: research}
          matchLabelKeys: [rev]
      - weight: 36
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: kubernetes.io/hostname
  priorityClassName: polite
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: 400m}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 21
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-a]
          - key: gen
            operator: Lt
            values: ['4']
      - weight: 35
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['4']
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: topology.kubernetes.io/zone
        namespaces: [lab, shop]
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: kubernetes.io/hostname
  priorityClassName: mid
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
    requests: {storage: 15Gi}
  storageClassName: dynamic
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: 400m}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 21
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-a]
          - key: gen
            operator: Lt
            values: ['4']
      - weight: 35
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['4']
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: topology.kubernetes.io/zone
        namespaces: [lab, shop]
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: kubernetes.io/hostname
  priorityClassName: mid
