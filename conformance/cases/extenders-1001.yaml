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
  name: node-042
  labels: {kubernetes.io/hostname: node-042, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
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
  name: node-579
  labels: {kubernetes.io/hostname: node-579, disk: hdd, gen: '1', rack: r2}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '1'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '1'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-737
  labels: {kubernetes.io/hostname: node-737, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-684
  labels: {kubernetes.io/hostname: node-684, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-378
  labels: {kubernetes.io/hostname: node-378, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '1'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '1'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-794
  labels: {kubernetes.io/hostname: node-794, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r3}
spec:
  taints:
  - {key: spot, effect: NoSchedule}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '1'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '1'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-522
  labels: {kubernetes.io/hostname: node-522, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-084
  labels: {kubernetes.io/hostname: node-084, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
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
- {urlPrefix: 'http://extender.invalid/x97-0', nodeCacheCapable: false, ignorable: true, filterVerb: filter, prioritizeVerb: prioritize-some,
  weight: 3}
- {urlPrefix: 'http://extender.invalid/x61-1', nodeCacheCapable: false, ignorable: false, filterVerb: filter, prioritizeVerb: prioritize,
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1Gi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {memory: 1e9}
  nodeName: node-042
status: {phase: Running, startTime: '2025-03-08T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml'}
  initContainers:
  - name: i0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 200M}
  nodeName: node-378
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
    image: shop/web:2
    resources:
      limits: {cpu: 1500m, memory: 1Gi}
  nodeName: node-522
status: {phase: Running, startTime: '2025-03-03T08:00:02Z'}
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
    image: tiny:1
    resources:
      limits: {cpu: 100m, memory: 1500Mi}
  nodeName: node-042
status: {phase: Running, startTime: '2025-03-08T08:00:03Z'}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 200M}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1e9}
  nodeName: node-684
status: {phase: Running, startTime: '2025-03-21T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  - name: gpu
    image: shop/api
    resources:
      limits: {example.com/gpu: '1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  tolerations:
  - {key: spot}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  tolerations:
  - {key: spot}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  tolerations:
  - {key: spot}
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
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 200M}
  tolerations:
  - {key: dedicated, effect: NoExecute}
  - {key: node.kubernetes.io/unschedulable, value: a, effect: NoExecute}
  - {key: old, operator: Exists, effect: PreferNoSchedule}
  - {key: spot, value: a}
  topologySpreadConstraints:
  - maxSkew: 2
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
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
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 200M}
  tolerations:
  - {key: dedicated, effect: NoExecute}
  - {key: node.kubernetes.io/unschedulable, value: a, effect: NoExecute}
  - {key: old, operator: Exists, effect: PreferNoSchedule}
  - {key: spot, value: a}
  topologySpreadConstraints:
  - maxSkew: 2
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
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
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 200M}
  tolerations:
  - {key: dedicated, effect: NoExecute}
  - {key: node.kubernetes.io/unschedulable, value: a, effect: NoExecute}
  - {key: old, operator: Exists, effect: PreferNoSchedule}
  - {key: spot, value: a}
  topologySpreadConstraints:
  - maxSkew: 2
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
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
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 200M}
  tolerations:
  - {key: dedicated, effect: NoExecute}
  - {key: node.kubernetes.io/unschedulable, value: a, effect: NoExecute}
  - {key: old, operator: Exists, effect: PreferNoSchedule}
  - {key: spot, value: a}
  topologySpreadConstraints:
  - maxSkew: 2
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {memory: 1e9}
  - name: gpu
    image: shop/web:2
    resources:
      limits: {example.com/gpu: '2'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {memory: 1e9}
  - name: gpu
    image: shop/web:2
    resources:
      limits: {example.com/gpu: '2'}
