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
  name: node-197
  labels: {kubernetes.io/hostname: node-197, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r1}
spec:
  taints:
  - {key: spot, effect: PreferNoSchedule, value: a}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
---
apiVersion: v1
kind: Node
metadata:
  name: node-822
  labels: {kubernetes.io/hostname: node-822, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-182
  labels: {kubernetes.io/hostname: node-182, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r4}
spec:
  taints:
  - {key: dedicated, effect: NoExecute, value: b}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['shop/web:2']
    sizeBytes: 310000930
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
---
apiVersion: v1
kind: Node
metadata:
  name: node-329
  labels: {kubernetes.io/hostname: node-329, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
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
  nodeSelector: {gen: '3'}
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
    args: {hardPodAffinityWeight: 32, ignorePreferredTermsOfExistingPods: false}
  - name: NodeAffinity
    args:
      addedAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - key: gen
              operator: Gt
              values: ['1']
  - name: NodeResourcesFit
    args:
      scoringStrategy:
        type: RequestedToCapacityRatio
        resources:
        - {name: cpu, weight: 3}
        - {name: example.com/gpu, weight: 3}
        requestedToCapacityRatio:
          shape:
          - {utilization: 20, score: 6}
          - {utilization: 25, score: 3}
          - {utilization: 90, score: 10}
- schedulerName: packer
  plugins:
    score:
      enabled:
      - {name: ImageLocality, weight: 8}
      - {name: NodeResourcesFit, weight: 3}
  pluginConfig:
  - name: NodeResourcesBalancedAllocation
    args:
      resources:
      - {name: cpu, weight: 1}
      - {name: memory, weight: 1}
      - {name: example.com/gpu, weight: 1}
  - name: InterPodAffinity
    args: {hardPodAffinityWeight: 32, ignorePreferredTermsOfExistingPods: false}
  - name: NodeResourcesFit
    args:
      scoringStrategy:
        type: MostAllocated
        resources:
        - {name: cpu, weight: 5}
        - {name: example.com/gpu, weight: 5}
      ignoredResourceGroups: [example.com]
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
metadata: {name: cache, namespace: shop}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: cache}
status: {currentHealthy: 3, desiredHealthy: 1, expectedPods: 3, disruptionsAllowed: 1}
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
metadata: {name: node-197}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-197
    allocatable: {count: 2}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-822}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-822
    allocatable: {count: 4}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-182}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-182
    allocatable: {count: 3}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-329}
spec:
  drivers:
  - name: disk.example.com
    nodeID: node-329
    allocatable: {count: 4}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-0}
spec:
  storageClassName: local
  capacity: {storage: 16Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-822]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-1}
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
          values: [node-182]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-2}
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
          values: [node-182]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-3}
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
          values: [node-822]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-4}
spec:
  storageClassName: local
  capacity: {storage: 2Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-329]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local-5}
spec:
  storageClassName: local
  capacity: {storage: 6Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-197]
status: {phase: Available}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: 64Mi}
  initContainers:
  - name: i0
    image: shop/api:latest
    restartPolicy: Always
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80}
  nodeName: node-822
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-06T08:00:00Z'}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 200M}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 400m}
  nodeName: node-329
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-21T08:00:01Z'}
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 0.5Gi}
  nodeName: node-329
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-27T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 1e9}
      limits: {hugepages-2Mi: 600Mi}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443, hostIP: 127.0.0.2}
  nodeName: node-182
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 66
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [cache]
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector: {}
      - weight: 40
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: kubernetes.io/hostname
          namespaceSelector: {}
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-28T08:00:03Z'}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 200M}
  nodeName: node-822
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-25T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1e9}
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80, hostIP: 127.0.0.2}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
      limits: {example.com/gpu: '2'}
  nodeName: node-182
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-10T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  nodeName: node-822
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: topology.kubernetes.io/zone
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 23
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: NotIn
              values: [db, cache]
          topologyKey: kubernetes.io/hostname
          matchLabelKeys: [rev]
      - weight: 53
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: rack
          matchLabelKeys: [rev]
status: {phase: Running, startTime: '2025-03-26T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 64Mi}
      limits: {example.com/gpu: '1'}
  nodeName: node-822
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-27T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      limits: {cpu: '1', memory: 0.5Gi}
  initContainers:
  - {name: i0, image: 'shop/api:latest', restartPolicy: Always}
  - name: i1
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  - name: i2
    image: tiny:1
    resources:
      requests: {memory: 200M}
  nodeName: node-329
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-8}
status: {phase: Running, startTime: '2025-03-18T08:00:08Z'}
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
          values: [zone-c]
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-9
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
    ports:
    - {containerPort: 443, protocol: UDP, hostPort: 443}
  nodeName: node-329
  priorityClassName: idle
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-9}
status: {phase: Running, startTime: '2025-03-05T08:00:09Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-9
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-9
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-run-9}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-run-9}
  csi: {driver: disk.example.com, volumeHandle: data-run-9}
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
  name: run-10
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 200M}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
  nodeName: node-197
  priorityClassName: low
status: {phase: Succeeded, startTime: '2025-03-06T08:00:10Z'}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  nodeName: node-822
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-02T08:00:11Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-12
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 1e9}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 1e9}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443, hostIP: 127.0.0.1}
  nodeName: node-197
  priorityClassName: idle
status: {phase: Succeeded, startTime: '2025-03-19T08:00:12Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {memory: 200M, cpu: '0'}
  schedulerName: default-scheduler
  priorityClassName: mid
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {memory: 200M, cpu: '0'}
  schedulerName: default-scheduler
  priorityClassName: mid
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {memory: 200M, cpu: '0'}
  schedulerName: default-scheduler
  priorityClassName: mid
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
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 200M}
    ports:
    - {containerPort: 443, protocol: TCP}
  initContainers:
  - name: i0
    image: shop/web:2
    resources:
      limits: {cpu: 50m, memory: 1Gi, example.com/gpu: '1'}
    restartPolicy: Always
  - {name: i1, image: 'shop/api:latest'}
  hostNetwork: true
  tolerations:
  - {key: node.kubernetes.io/unschedulable, value: a}
  schedulerName: packer
  priorityClassName: high
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-1-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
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
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 200M}
    ports:
    - {containerPort: 443, protocol: TCP}
  initContainers:
  - name: i0
    image: shop/web:2
    resources:
      limits: {cpu: 50m, memory: 1Gi, example.com/gpu: '1'}
    restartPolicy: Always
  - {name: i1, image: 'shop/api:latest'}
  hostNetwork: true
  tolerations:
  - {key: node.kubernetes.io/unschedulable, value: a}
  schedulerName: packer
  priorityClassName: high
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-1-1}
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
      requests: {cpu: 50m, memory: 0.5Gi}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, operator: Exists}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 75
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['4']
      - weight: 18
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a, zone-c]
          - key: gen
            operator: Gt
            values: ['3']
      - weight: 72
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: api}
  - maxSkew: 2
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: api}
  schedulerName: default-scheduler
  priorityClassName: polite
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
    requests: {storage: 8Gi}
  storageClassName: eager
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-2-2, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 5Gi}
  storageClassName: local
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, operator: Exists}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 75
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['4']
      - weight: 18
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a, zone-c]
          - key: gen
            operator: Gt
            values: ['3']
      - weight: 72
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: api}
  - maxSkew: 2
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: api}
  schedulerName: default-scheduler
  priorityClassName: polite
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, operator: Exists}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 75
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['4']
      - weight: 18
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a, zone-c]
          - key: gen
            operator: Gt
            values: ['3']
      - weight: 72
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: api}
  - maxSkew: 2
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: api}
  schedulerName: default-scheduler
  priorityClassName: polite
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-2-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-3
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, operator: Exists}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 75
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['4']
      - weight: 18
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a, zone-c]
          - key: gen
            operator: Gt
            values: ['3']
      - weight: 72
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: api}
  - maxSkew: 2
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: api}
  schedulerName: default-scheduler
  priorityClassName: polite
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 200M}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443}
  - name: c1
    image: shop/api
    resources:
      requests: {memory: 0.5Gi}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
    matchLabelKeys: [rev]
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
    matchLabelKeys: [rev]
  schedulerName: packer
  priorityClassName: high
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-3-1, namespace: lab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 19Gi}
  storageClassName: local
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 200M}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443}
  - name: c1
    image: shop/api
    resources:
      requests: {memory: 0.5Gi}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
    matchLabelKeys: [rev]
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
    matchLabelKeys: [rev]
  schedulerName: packer
  priorityClassName: high
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-3-1}
