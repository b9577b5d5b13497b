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
  name: node-306
  labels: {kubernetes.io/hostname: node-306, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-674
  labels: {kubernetes.io/hostname: node-674, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-930
  labels: {kubernetes.io/hostname: node-930, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '1', hugepages-2Mi: '0'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '1', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-504
  labels: {kubernetes.io/hostname: node-504, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-873
  labels: {kubernetes.io/hostname: node-873, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '0', hugepages-2Mi: '0'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '0', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-027
  labels: {kubernetes.io/hostname: node-027, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: 1Gi}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: 1Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-401
  labels: {kubernetes.io/hostname: node-401, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-388
  labels: {kubernetes.io/hostname: node-388, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-686
  labels: {kubernetes.io/hostname: node-686, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  selector: {app: web}
  ports:
  - {port: 80}
---
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    score:
      disabled:
      - {name: '*'}
      enabled:
      - {name: NodeResourcesFit, weight: 6}
      - {name: ImageLocality, weight: 9}
  pluginConfig:
  - name: NodeAffinity
    args:
      addedAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 30
          preference:
            matchExpressions:
            - {key: rack, operator: DoesNotExist}
  - name: NodeResourcesFit
    args:
      scoringStrategy:
        type: RequestedToCapacityRatio
        resources:
        - {name: cpu, weight: 2}
        - {name: example.com/gpu, weight: 1}
        - {name: memory, weight: 1}
        requestedToCapacityRatio:
          shape:
          - {utilization: 45, score: 8}
          - {utilization: 50, score: 6}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: '0.25'}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
    restartPolicy: Always
  - name: i1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
  - {name: i2, image: shop/api, restartPolicy: Always}
  nodeName: node-401
status: {phase: Running, startTime: '2025-03-05T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 0.5Gi}
  nodeName: node-930
status: {phase: Running, startTime: '2025-03-10T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 64Mi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  nodeName: node-306
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: kubernetes.io/hostname
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: kubernetes.io/hostname
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 61
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: topology.kubernetes.io/zone
          mismatchLabelKeys: [rev]
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: kubernetes.io/hostname
status: {phase: Running, startTime: '2025-03-11T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: '3'}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  nodeName: node-504
status: {phase: Failed, startTime: '2025-03-25T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1Gi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
  nodeName: node-027
status: {phase: Running, startTime: '2025-03-17T08:00:04Z'}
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
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  nodeName: node-674
status: {phase: Running, startTime: '2025-03-27T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: '1', memory: 64Mi}
  nodeName: node-930
status: {phase: Running, startTime: '2025-03-03T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: 1500m, memory: 200M}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m}
  nodeName: node-930
status: {phase: Running, startTime: '2025-03-26T08:00:07Z'}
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
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  - {name: c1, image: 'reg.example:5000/ml'}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: api}
    nodeAffinityPolicy: Ignore
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: kubernetes.io/hostname
        namespaces: [lab, shop]
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: rack
        namespaceSelector:
          matchLabels: {team: research}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 52
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
      - weight: 78
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: rack
          namespaceSelector:
            matchLabels: {team: research}
          mismatchLabelKeys: [rev]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  - {name: c1, image: 'reg.example:5000/ml'}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: api}
    nodeAffinityPolicy: Ignore
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: kubernetes.io/hostname
        namespaces: [lab, shop]
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: rack
        namespaceSelector:
          matchLabels: {team: research}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 52
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
      - weight: 78
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: rack
          namespaceSelector:
            matchLabels: {team: research}
          mismatchLabelKeys: [rev]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  - {name: c1, image: 'reg.example:5000/ml'}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: api}
    nodeAffinityPolicy: Ignore
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: kubernetes.io/hostname
        namespaces: [lab, shop]
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: rack
        namespaceSelector:
          matchLabels: {team: research}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 52
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
      - weight: 78
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: rack
          namespaceSelector:
            matchLabels: {team: research}
          mismatchLabelKeys: [rev]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {memory: 1e9}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 81
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: kubernetes.io/hostname
          namespaceSelector:
            matchLabels: {team: research}
      - weight: 1
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: topology.kubernetes.io/zone
          namespaces: [lab, shop]
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: kubernetes.io/hostname
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: kubernetes.io/hostname
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 75
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: kubernetes.io/hostname
          matchLabelKeys: [rev]
      - weight: 35
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [api]
          topologyKey: topology.kubernetes.io/zone
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-b, zone-c]
          - key: gen
            operator: Lt
            values: ['2']
  nodeSelector: {disk: hdd}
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
      requests: {cpu: '1', memory: 0.5Gi}
  initContainers:
  - name: i0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
    restartPolicy: Always
  - name: i1
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 333m, memory: 1Gi}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 5
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: rack
    podAffinity: {}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  initContainers:
  - {name: i0, image: 'reg.example:5000/ml'}
  - name: i1
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 1e9}
    restartPolicy: Always
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: NotIn
            values: [cache]
        topologyKey: topology.kubernetes.io/zone
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 81
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [api, web]
          topologyKey: topology.kubernetes.io/zone
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  initContainers:
  - {name: i0, image: 'reg.example:5000/ml'}
  - name: i1
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 1e9}
    restartPolicy: Always
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: NotIn
            values: [cache]
        topologyKey: topology.kubernetes.io/zone
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 81
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [api, web]
          topologyKey: topology.kubernetes.io/zone
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  initContainers:
  - {name: i0, image: 'reg.example:5000/ml'}
  - name: i1
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 1e9}
    restartPolicy: Always
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: NotIn
            values: [cache]
        topologyKey: topology.kubernetes.io/zone
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 81
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [api, web]
          topologyKey: topology.kubernetes.io/zone
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  affinity:
    podAntiAffinity: {}
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: NotIn
            values: [db, web]
        topologyKey: kubernetes.io/hostname
        matchLabelKeys: [rev]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 65
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [db, cache]
          topologyKey: rack
          namespaceSelector: {}
