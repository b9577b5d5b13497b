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
  name: node-739
  labels: {kubernetes.io/hostname: node-739, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '1', hugepages-2Mi: '0'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '1', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-993
  labels: {kubernetes.io/hostname: node-993, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-334
  labels: {kubernetes.io/hostname: node-334, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r2}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-088
  labels: {kubernetes.io/hostname: node-088, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-926
  labels: {kubernetes.io/hostname: node-926, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-346
  labels: {kubernetes.io/hostname: node-346, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '0', hugepages-2Mi: 1Gi}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '0', hugepages-2Mi: 1Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-067
  labels: {kubernetes.io/hostname: node-067, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-423
  labels: {kubernetes.io/hostname: node-423, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '0', hugepages-2Mi: 1Gi}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '0', hugepages-2Mi: 1Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-607
  labels: {kubernetes.io/hostname: node-607, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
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
      - {name: TaintToleration, weight: 8}
  pluginConfig:
  - name: PodTopologySpread
    args:
      defaultingType: List
      defaultConstraints:
      - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: ScheduleAnyway}
  - name: NodeResourcesFit
    args:
      scoringStrategy:
        type: LeastAllocated
        resources:
        - {name: cpu, weight: 3}
        - {name: memory, weight: 4}
        - {name: example.com/gpu, weight: 2}
- schedulerName: packer
  plugins:
    score:
      disabled:
      - {name: '*'}
      enabled:
      - {name: NodeResourcesFit, weight: 9}
      - {name: NodeResourcesBalancedAllocation, weight: 5}
  pluginConfig:
  - name: NodeResourcesBalancedAllocation
    args:
      resources:
      - {name: cpu, weight: 1}
      - {name: memory, weight: 1}
      - {name: example.com/gpu, weight: 1}
  - name: PodTopologySpread
    args:
      defaultingType: List
      defaultConstraints:
      - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: ScheduleAnyway}
  - name: InterPodAffinity
    args: {hardPodAffinityWeight: 0, ignorePreferredTermsOfExistingPods: true}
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
        - {name: cpu, weight: 1}
        - {name: ephemeral-storage, weight: 3}
        requestedToCapacityRatio:
          shape:
          - {utilization: 10, score: 0}
          - {utilization: 25, score: 5}
          - {utilization: 60, score: 4}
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
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 200M}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi, ephemeral-storage: 20G}
  initContainers:
  - name: i0
    image: shop/web:2
    resources:
      requests: {cpu: 333m}
  nodeName: node-088
status: {phase: Running, startTime: '2025-03-11T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 0.5Gi}
  nodeName: node-334
status: {phase: Running, startTime: '2025-03-28T08:00:01Z'}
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
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 100m, ephemeral-storage: 20G}
  nodeName: node-993
status: {phase: Running, startTime: '2025-03-10T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 200M}
  nodeName: node-423
status: {phase: Succeeded, startTime: '2025-03-27T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 1e9}
  nodeName: node-088
status: {phase: Running, startTime: '2025-03-27T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: '1'}
      limits: {example.com/gpu: '1'}
  nodeName: node-993
status: {phase: Running, startTime: '2025-03-14T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  nodeName: node-607
status: {phase: Running, startTime: '2025-03-12T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  resources:
    requests: {cpu: 700m, memory: 1Gi}
  nodeName: node-088
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: kubernetes.io/hostname
        mismatchLabelKeys: [rev]
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: kubernetes.io/hostname
        matchLabelKeys: [rev]
status: {phase: Running, startTime: '2025-03-10T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 1e9}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 64Mi}
    restartPolicy: Always
  - name: i1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m}
    restartPolicy: Always
  - name: i2
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 500m, example.com/gpu: '2'}
    restartPolicy: Always
  nodeName: node-423
status: {phase: Running, startTime: '2025-03-07T08:00:08Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-9
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 333m}
  - name: c1
    image: shop/web:2
    resources:
      limits: {cpu: 1500m, memory: 200M}
  nodeName: node-088
status: {phase: Running, startTime: '2025-03-10T08:00:09Z'}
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
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 0.5Gi}
  nodeName: node-993
status: {phase: Running, startTime: '2025-03-05T08:00:10Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-11
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 1Gi}
  initContainers:
  - name: i0
    image: shop/api:latest
    resources:
      requests: {cpu: 333m, memory: 64Mi}
      limits: {example.com/gpu: '2'}
  nodeName: node-926
  affinity:
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 40
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: kubernetes.io/hostname
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values: [db, api]
        topologyKey: rack
        namespaceSelector: {}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 88
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: kubernetes.io/hostname
          namespaceSelector:
            matchLabels: {team: research}
status: {phase: Running, startTime: '2025-03-03T08:00:11Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-12
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  resources:
    requests: {cpu: '2', memory: 1Gi}
  nodeName: node-067
status: {phase: Running, startTime: '2025-03-06T08:00:12Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-13
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 1Gi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 400m, memory: 200M}
  nodeName: node-346
status: {phase: Running, startTime: '2025-03-08T08:00:13Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-14
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: 333m, memory: 0.5Gi}
  - {name: c1, image: 'shop/web:2'}
  nodeName: node-088
status: {phase: Running, startTime: '2025-03-02T08:00:14Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-15
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: 100m, memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: '1', memory: 1e9}
  initContainers:
  - {name: i0, image: shop/api, restartPolicy: Always}
  - name: i1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0', memory: 64Mi}
    restartPolicy: Always
  nodeName: node-346
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: rack
        matchLabelKeys: [rev]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 58
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: rack
          namespaceSelector:
            matchLabels: {team: research}
      - weight: 44
        podAffinityTerm:
          labelSelector: {}
          topologyKey: kubernetes.io/hostname
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values: [api]
        topologyKey: kubernetes.io/hostname
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: kubernetes.io/hostname
        namespaceSelector: {}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 46
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: rack
          namespaceSelector:
            matchLabels: {team: research}
status: {phase: Running, startTime: '2025-03-09T08:00:15Z'}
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
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: '0', ephemeral-storage: 20G}
      limits: {example.com/gpu: '1'}
  nodeName: node-334
status: {phase: Running, startTime: '2025-03-18T08:00:16Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-17
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1e9}
  nodeName: node-607
  affinity:
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 48
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: NotIn
              values: [api]
          topologyKey: kubernetes.io/hostname
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 7
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [cache, web]
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector: {}
      - weight: 51
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: NotIn
              values: [db]
          topologyKey: kubernetes.io/hostname
          namespaceSelector:
            matchLabels: {team: research}
status: {phase: Running, startTime: '2025-03-08T08:00:17Z'}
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
    image: shop/web:2
    resources:
      requests: {memory: 1e9}
  - {name: c1, image: 'reg.example:5000/ml'}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: topology.kubernetes.io/zone
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: rack
        mismatchLabelKeys: [rev]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 82
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: topology.kubernetes.io/zone
          matchLabelKeys: [rev]
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: NotIn
            values: [api]
        topologyKey: kubernetes.io/hostname
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: kubernetes.io/hostname
        mismatchLabelKeys: [rev]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 83
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: kubernetes.io/hostname
          namespaces: [lab, shop]
      - weight: 6
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
  schedulerName: packer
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
    image: shop/web:2
    resources:
      requests: {memory: 1e9}
  - {name: c1, image: 'reg.example:5000/ml'}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: topology.kubernetes.io/zone
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: rack
        mismatchLabelKeys: [rev]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 82
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: topology.kubernetes.io/zone
          matchLabelKeys: [rev]
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: NotIn
            values: [api]
        topologyKey: kubernetes.io/hostname
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: kubernetes.io/hostname
        mismatchLabelKeys: [rev]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 83
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: kubernetes.io/hostname
          namespaces: [lab, shop]
      - weight: 6
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
  schedulerName: packer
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
    image: shop/web:2
    resources:
      requests: {memory: 1e9}
  - {name: c1, image: 'reg.example:5000/ml'}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: topology.kubernetes.io/zone
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: rack
        mismatchLabelKeys: [rev]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 82
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: topology.kubernetes.io/zone
          matchLabelKeys: [rev]
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: NotIn
            values: [api]
        topologyKey: kubernetes.io/hostname
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: kubernetes.io/hostname
        mismatchLabelKeys: [rev]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 83
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: kubernetes.io/hostname
          namespaces: [lab, shop]
      - weight: 6
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
  schedulerName: packer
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
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 1Gi}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: topology.kubernetes.io/zone
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 3
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: topology.kubernetes.io/zone
    nodeAffinity: {}
  schedulerName: packer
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
    image: shop/api:latest
    resources:
      limits: {cpu: '0.25', memory: 1Gi}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchExpressions:
      - key: app
        operator: NotIn
        values: [db, api]
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 83
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [db]
          topologyKey: topology.kubernetes.io/zone
          namespaces: [lab, shop]
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-a]
          - {key: rack, operator: Exists}
  schedulerName: default-scheduler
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
    image: shop/api:latest
    resources:
      limits: {cpu: '0.25', memory: 1Gi}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchExpressions:
      - key: app
        operator: NotIn
        values: [db, api]
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 83
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [db]
          topologyKey: topology.kubernetes.io/zone
          namespaces: [lab, shop]
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-a]
          - {key: rack, operator: Exists}
  schedulerName: default-scheduler
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  resources:
    requests: {cpu: 700m, memory: 1Gi}
  schedulerName: default-scheduler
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
    image: shop/api
    resources:
      limits: {cpu: '0.25', memory: 64Mi}
  schedulingGates:
  - {name: example.com/quota}
  schedulerName: default-scheduler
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
    image: shop/api
    resources:
      limits: {cpu: '0.25', memory: 64Mi}
  schedulingGates:
  - {name: example.com/quota}
  schedulerName: default-scheduler
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-2
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: '0.25', memory: 64Mi}
  schedulingGates:
  - {name: example.com/quota}
  schedulerName: default-scheduler
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-3
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: '0.25', memory: 64Mi}
  schedulingGates:
  - {name: example.com/quota}
  schedulerName: default-scheduler
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: 100m, memory: 1500Mi, example.com/gpu: '2'}
  schedulerName: default-scheduler
