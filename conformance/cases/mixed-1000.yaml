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
  name: node-000
  labels: {kubernetes.io/hostname: node-000, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r2}
spec:
  taints:
  - {key: dedicated, effect: NoExecute, value: b}
  - {key: spot, effect: PreferNoSchedule, value: a}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-227
  labels: {kubernetes.io/hostname: node-227, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '3', example.com/gpu: '4', hugepages-2Mi: '0'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '3', example.com/gpu: '4', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-478
  labels: {kubernetes.io/hostname: node-478, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-c, rack: r4}
spec:
  taints:
  - {key: node.kubernetes.io/not-ready, effect: NoExecute, value: b}
  - {key: dedicated, effect: NoSchedule, value: b}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: '0'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-656
  labels: {kubernetes.io/hostname: node-656, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r4}
spec:
  taints:
  - {key: spot, effect: NoSchedule}
  - {key: old, effect: PreferNoSchedule, value: b}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-821
  labels: {kubernetes.io/hostname: node-821, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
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
    multiPoint:
      disabled:
      - {name: NodeResourcesBalancedAllocation}
  pluginConfig:
  - name: InterPodAffinity
    args: {hardPodAffinityWeight: 25, ignorePreferredTermsOfExistingPods: true}
  - name: NodeResourcesFit
    args:
      scoringStrategy:
        type: RequestedToCapacityRatio
        resources:
        - {name: cpu, weight: 5}
        - {name: example.com/gpu, weight: 4}
        requestedToCapacityRatio:
          shape:
          - {utilization: 15, score: 3}
          - {utilization: 50, score: 3}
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
metadata: {name: web, namespace: shop}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: web}
status: {currentHealthy: 3, desiredHealthy: 1, expectedPods: 3, disruptionsAllowed: 2}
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
    values: [zone-b, zone-a]
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: eager}
provisioner: disk.example.com
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-000}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-000
    allocatable: {count: 2}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-227}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-227
    allocatable: {count: 1}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-478}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-478
    allocatable: {count: 2}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-656}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-656
    allocatable: {count: 3}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-821}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-821
    allocatable: {count: 4}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-0}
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
          values: [node-000]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-1}
spec:
  storageClassName: local
  capacity: {storage: 14Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-821]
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 64Mi}
      limits: {example.com/gpu: '2'}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 200M}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      limits: {cpu: 1500m, memory: 1500Mi}
    restartPolicy: Always
  - name: i1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 0.5Gi, ephemeral-storage: 1Gi}
  nodeName: node-656
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-05T08:00:00Z'}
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m}
  initContainers:
  - name: i0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 1Gi}
    ports:
    - {containerPort: 443, protocol: UDP}
  hostNetwork: true
  nodeName: node-227
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-26T08:00:01Z'}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  nodeName: node-656
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-17T08:00:02Z'}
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 1e9}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  initContainers:
  - name: i0
    image: shop/api:latest
    resources:
      limits: {cpu: 100m, memory: 1500Mi}
    restartPolicy: Always
  - {name: i1, image: 'shop/api:latest', restartPolicy: Always}
  - name: i2
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 200M}
    restartPolicy: Always
  nodeName: node-656
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-13T08:00:03Z'}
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
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
    ports:
    - {containerPort: 80, protocol: UDP}
  hostNetwork: true
  nodeName: node-656
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: rack
        mismatchLabelKeys: [rev]
      - labelSelector: {}
        topologyKey: topology.kubernetes.io/zone
        matchLabelKeys: [rev]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 12
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [cache, db]
          topologyKey: topology.kubernetes.io/zone
      - weight: 75
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector: {}
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: topology.kubernetes.io/zone
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-12T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  nodeName: node-227
  priorityClassName: high
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-5}
status: {phase: Running, startTime: '2025-03-01T08:00:05Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-5
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-5
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: data-run-5
  labels: {topology.kubernetes.io/zone: zone-c}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOncePod]
  claimRef: {namespace: shop, name: data-run-5}
  csi: {driver: disk.example.com, volumeHandle: data-run-5}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 1e9}
  nodeName: node-227
  priorityClassName: low
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-6}
status: {phase: Running, startTime: '2025-03-05T08:00:06Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-6
  namespace: lab
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-6
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-run-6}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: lab, name: data-run-6}
  csi: {driver: disk.example.com, volumeHandle: data-run-6}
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
  name: run-7
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {memory: 1500Mi}
  initContainers:
  - {name: i0, image: 'tiny:1', restartPolicy: Always}
  nodeName: node-000
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-26T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi, ephemeral-storage: 1Gi}
    ports:
    - {containerPort: 80, protocol: UDP, hostPort: 80, hostIP: 127.0.0.1}
  nodeName: node-000
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: rack
        namespaceSelector: {}
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: rack
        namespaces: [lab, shop]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 67
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: kubernetes.io/hostname
status: {phase: Running, startTime: '2025-03-20T08:00:08Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-9
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  nodeName: node-478
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-26T08:00:09Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-10
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  nodeName: node-478
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-03T08:00:10Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-11
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: 1Gi}
      limits: {hugepages-2Mi: 600Mi}
  nodeName: node-478
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-10T08:00:11Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-12
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 200M}
  - {name: c1, image: 'shop/web:2'}
  nodeName: node-656
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-23T08:00:12Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-13
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 1500Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 1500m}
  nodeName: node-821
  priorityClassName: idle
status: {phase: Succeeded, startTime: '2025-03-21T08:00:13Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-14
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  nodeName: node-656
  priorityClassName: mid
status: {phase: Failed, startTime: '2025-03-26T08:00:14Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-15
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 1e9}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 200M}
  nodeName: node-000
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-19T08:00:15Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-16
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 333m, memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
      limits: {example.com/gpu: '2'}
  nodeName: node-478
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-26T08:00:16Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  tolerations:
  - {key: old, value: a}
  - {key: dedicated, operator: Exists, effect: NoExecute}
  runtimeClassName: sandbox
  priorityClassName: high
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-6}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  tolerations:
  - {key: old, value: a}
  - {key: dedicated, operator: Exists, effect: NoExecute}
  runtimeClassName: sandbox
  priorityClassName: high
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 1e9, ephemeral-storage: 1Gi}
    ports:
    - {containerPort: 80, protocol: UDP}
  hostNetwork: true
  tolerations:
  - {key: node.kubernetes.io/unschedulable}
  - {key: old, operator: Exists}
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: cache, rev: r1}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: new-2-0-set, uid: new-2-0-set, controller: true}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: '3'}
  initContainers:
  - name: i0
    image: shop/api:latest
    resources:
      limits: {cpu: 333m, memory: 200M}
    restartPolicy: Always
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 23
        preference:
          matchFields:
          - key: metadata.name
            operator: NotIn
            values: [node-656]
      - weight: 14
        preference:
          matchFields:
          - key: metadata.name
            operator: In
            values: [node-478]
  priorityClassName: high
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: new-2-0-set, namespace: shop}
spec:
  replicas: 0
  selector:
    matchLabels: {app: cache, rev: r1}
  template:
    metadata:
      labels: {app: cache, rev: r1}
    spec:
      containers:
      - {name: c, image: 'tiny:1'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-2-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 19Gi}
  storageClassName: local
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: cache, rev: r1}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: new-2-0-set, uid: new-2-0-set, controller: true}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: '3'}
  initContainers:
  - name: i0
    image: shop/api:latest
    resources:
      limits: {cpu: 333m, memory: 200M}
    restartPolicy: Always
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 23
        preference:
          matchFields:
          - key: metadata.name
            operator: NotIn
            values: [node-656]
      - weight: 14
        preference:
          matchFields:
          - key: metadata.name
            operator: In
            values: [node-478]
  priorityClassName: high
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-2-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: 333m, memory: 64Mi}
  - {name: c1, image: 'shop/web:2'}
  initContainers:
  - name: i0
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
    restartPolicy: Always
  - name: i1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 5
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
  priorityClassName: high
