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
  name: node-114
  labels: {kubernetes.io/hostname: node-114, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '1'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '1'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-915
  labels: {kubernetes.io/hostname: node-915, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r3}
spec:
  taints:
  - {key: dedicated, effect: PreferNoSchedule, value: a}
  - {key: spot, effect: PreferNoSchedule, value: a}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '1'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '1'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-287
  labels: {kubernetes.io/hostname: node-287, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
  - names: ['tiny:1']
    sizeBytes: 8000024
---
apiVersion: v1
kind: Node
metadata:
  name: node-605
  labels: {kubernetes.io/hostname: node-605, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-911
  labels: {kubernetes.io/hostname: node-911, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-c, rack: r1}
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
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
extenders:
- {urlPrefix: 'http://extender.invalid/x60-0', nodeCacheCapable: true, ignorable: true, filterVerb: filter, prioritizeVerb: prioritize-broken,
  weight: 5}
- urlPrefix: http://extender.invalid/x90-1
  nodeCacheCapable: false
  ignorable: false
  filterVerb: filter-silent
  managedResources:
  - {name: example.com/gpu, ignoredByScheduler: true}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: 500m, memory: 64Mi}
  nodeName: node-911
status: {phase: Running, startTime: '2025-03-07T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  nodeName: node-911
status: {phase: Running, startTime: '2025-03-21T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: lab
  labels: {app: web, rev: r1}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: new-0-0-set, uid: new-0-0-set, controller: true}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: new-0-0-set, namespace: lab}
spec:
  replicas: 0
  selector:
    matchLabels: {app: web, rev: r1}
  template:
    metadata:
      labels: {app: web, rev: r1}
    spec:
      containers:
      - {name: c, image: 'tiny:1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: lab
  labels: {app: web, rev: r1}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: new-0-0-set, uid: new-0-0-set, controller: true}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 1e9}
  - name: gpu
    image: shop/api:latest
    resources:
      limits: {example.com/gpu: '2'}
  tolerations:
  - {key: old, operator: Exists, effect: NoSchedule}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: rack
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: api}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 1e9}
  - name: gpu
    image: shop/api:latest
    resources:
      limits: {example.com/gpu: '2'}
  tolerations:
  - {key: old, operator: Exists, effect: NoSchedule}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: rack
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: api}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  - name: gpu
    image: shop/web:2
    resources:
      limits: {example.com/gpu: '2'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: '0.25', memory: 1e9}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1e9}
  - name: gpu
    image: shop/api:latest
    resources:
      limits: {example.com/gpu: '2'}
  tolerations:
  - {key: old, operator: Exists}
  - {key: node.kubernetes.io/unschedulable, operator: Exists}
  - {key: spot, value: a, effect: NoSchedule}
  - {key: dedicated, value: a, effect: NoExecute}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: '0.25', memory: 1e9}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1e9}
  - name: gpu
    image: shop/api:latest
    resources:
      limits: {example.com/gpu: '2'}
  tolerations:
  - {key: old, operator: Exists}
  - {key: node.kubernetes.io/unschedulable, operator: Exists}
  - {key: spot, value: a, effect: NoSchedule}
  - {key: dedicated, value: a, effect: NoExecute}
