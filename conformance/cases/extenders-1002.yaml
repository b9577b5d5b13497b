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
  name: node-514
  labels: {kubernetes.io/hostname: node-514, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-783
  labels: {kubernetes.io/hostname: node-783, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r4}
spec:
  taints:
  - {key: node.kubernetes.io/not-ready, effect: PreferNoSchedule}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
  - names: ['shop/api:latest']
    sizeBytes: 95000285
---
apiVersion: v1
kind: Node
metadata:
  name: node-910
  labels: {kubernetes.io/hostname: node-910, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '1'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '1'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['shop/api:latest']
    sizeBytes: 95000285
---
apiVersion: v1
kind: Node
metadata:
  name: node-463
  labels: {kubernetes.io/hostname: node-463, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-418
  labels: {kubernetes.io/hostname: node-418, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-b, rack: r3}
spec:
  taints:
  - {key: spot, effect: NoSchedule}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '1'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '1'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-822
  labels: {kubernetes.io/hostname: node-822, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r4}
spec:
  taints:
  - {key: old, effect: NoExecute, value: b}
  - {key: dedicated, effect: PreferNoSchedule}
  - {key: node.kubernetes.io/not-ready, effect: NoSchedule}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '1'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '1'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-513
  labels: {kubernetes.io/hostname: node-513, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '1'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '1'}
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
extenders:
- urlPrefix: http://extender.invalid/x6-0
  nodeCacheCapable: false
  ignorable: true
  filterVerb: filter
  prioritizeVerb: prioritize-broken
  weight: 4
  managedResources:
  - {name: example.com/gpu, ignoredByScheduler: false}
- {urlPrefix: 'http://extender.invalid/x16-1', nodeCacheCapable: true, ignorable: false, filterVerb: filter, prioritizeVerb: prioritize-some,
  weight: 2}
- {urlPrefix: 'http://extender.invalid/x73-2', nodeCacheCapable: false, ignorable: true, filterVerb: filter-error, prioritizeVerb: prioritize-broken,
  weight: 2}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  nodeName: node-514
status: {phase: Running, startTime: '2025-03-21T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 1500m, memory: 0.5Gi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 100m}
  nodeName: node-418
status: {phase: Running, startTime: '2025-03-12T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 200M}
  - {name: c1, image: shop/api}
  nodeName: node-822
status: {phase: Running, startTime: '2025-03-20T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  tolerations:
  - {key: spot, operator: Exists, effect: NoSchedule}
  - {key: dedicated, value: a, effect: NoSchedule}
  - {key: old, operator: Exists, effect: NoSchedule}
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoSchedule}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: cache}
    nodeTaintsPolicy: Honor
    minDomains: 5
  - maxSkew: 3
    topologyKey: rack
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: api}
    matchLabelKeys: [rev]
    minDomains: 4
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {memory: 1Gi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 1500m}
  initContainers:
  - name: gpu
    image: reg.example:5000/ml:latest
    resources:
      limits: {example.com/gpu: '2'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
  - name: gpu
    image: shop/web:2
    resources:
      limits: {example.com/gpu: '2'}
  tolerations:
  - {key: old, operator: Exists}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 200M}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
    matchLabelKeys: [rev]
  - maxSkew: 2
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector: {}
    matchLabelKeys: [rev]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1Gi}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchExpressions:
      - key: app
        operator: NotIn
        values: [cache]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1Gi}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchExpressions:
      - key: app
        operator: NotIn
        values: [cache]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-2
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1Gi}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchExpressions:
      - key: app
        operator: NotIn
        values: [cache]
