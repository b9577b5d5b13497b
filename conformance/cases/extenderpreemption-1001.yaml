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
  name: node-260
  labels: {kubernetes.io/hostname: node-260, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-413
  labels: {kubernetes.io/hostname: node-413, disk: hdd, gen: '3', rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-406
  labels: {kubernetes.io/hostname: node-406, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-551
  labels: {kubernetes.io/hostname: node-551, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-109
  labels: {kubernetes.io/hostname: node-109, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-154
  labels: {kubernetes.io/hostname: node-154, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-473
  labels: {kubernetes.io/hostname: node-473, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-890
  labels: {kubernetes.io/hostname: node-890, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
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
status: {currentHealthy: 3, desiredHealthy: 1, expectedPods: 3, disruptionsAllowed: 0}
---
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
extenders:
- {urlPrefix: 'http://extender.invalid/x51-0', nodeCacheCapable: true, ignorable: false, preemptVerb: preempt, filterVerb: filter-unresolvable}
- {urlPrefix: 'http://extender.invalid/x74-1', nodeCacheCapable: true, ignorable: true, preemptVerb: preempt}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: 100m, memory: 64Mi}
  nodeName: node-260
status: {phase: Running, startTime: '2025-03-02T08:00:00Z'}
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
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 1500m, memory: 1Gi}
  nodeName: node-406
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-10T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  nodeName: node-473
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-04T08:00:02Z'}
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
    resources:
      requests: {cpu: 100m}
  nodeName: node-109
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-06T08:00:03Z'}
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
      requests: {cpu: 500m, memory: 1e9}
  - name: c1
    image: shop/api:latest
    resources:
      limits: {cpu: 100m, memory: 0.5Gi}
  nodeName: node-260
status: {phase: Running, startTime: '2025-03-15T08:00:04Z'}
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
    image: shop/web:2
    resources:
      limits: {cpu: 1500m, memory: 64Mi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25'}
  nodeName: node-154
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-16T08:00:05Z'}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
  nodeName: node-406
status: {phase: Succeeded, startTime: '2025-03-12T08:00:06Z'}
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
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 1e9}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  nodeName: node-413
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-16T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  - name: c1
    image: shop/api:latest
    resources:
      limits: {cpu: 500m, memory: 64Mi}
  nodeName: node-406
  priorityClassName: mid
status: {phase: Failed, startTime: '2025-03-14T08:00:08Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-9
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  nodeName: node-406
status: {phase: Running, startTime: '2025-03-16T08:00:09Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-10
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 200M}
  nodeName: node-406
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-17T08:00:10Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-11
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  nodeName: node-109
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-17T08:00:11Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-12
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 200M}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 200M}
  nodeName: node-473
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-15T08:00:12Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-13
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: shop/api}
  - name: c1
    image: shop/api
    resources:
      limits: {cpu: 333m, memory: 1500Mi}
  nodeName: node-890
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-14T08:00:13Z'}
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  - name: c1
    image: tiny:1
    resources:
      requests: {memory: 1500Mi}
  nodeName: node-406
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-24T08:00:14Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-15
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 1Gi}
  nodeName: node-890
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-10T08:00:15Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-16
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      limits: {memory: 1Gi}
  nodeName: node-260
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-04T08:00:16Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-17
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1'}
  nodeName: node-406
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-08T08:00:17Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-18
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 64Mi}
  nodeName: node-406
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-10T08:00:18Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-19
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 1e9}
  nodeName: node-890
  priorityClassName: mid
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
    image: tiny:1
    resources:
      limits: {cpu: 50m, memory: 0.5Gi}
  nodeName: node-551
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-18T08:00:20Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-21
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  nodeName: node-890
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-03T08:00:21Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-22
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
  nodeName: node-413
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-26T08:00:22Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-23
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  nodeName: node-406
status: {phase: Running, startTime: '2025-03-06T08:00:23Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-24
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: 1500m, memory: 1Gi}
  nodeName: node-413
status: {phase: Running, startTime: '2025-03-22T08:00:24Z'}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  nodeName: node-406
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-22T08:00:25Z'}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 200M}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  nodeName: node-109
status: {phase: Running, startTime: '2025-03-01T08:00:26Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-27
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
  nodeName: node-890
status: {phase: Running, startTime: '2025-03-18T08:00:27Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-28
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  - {name: c1, image: 'reg.example:5000/ml'}
  nodeName: node-260
  priorityClassName: low
status: {phase: Succeeded, startTime: '2025-03-23T08:00:28Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-29
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 200M}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  nodeName: node-260
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-01T08:00:29Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-30
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 500m, memory: 1500Mi}
  nodeName: node-260
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-06T08:00:30Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-31
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  - name: c1
    image: tiny:1
    resources:
      requests: {memory: 200M}
  nodeName: node-154
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-11T08:00:31Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 1500m, memory: 0.5Gi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {memory: 1Gi}
  priorityClassName: polite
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '3', memory: 1Gi}
  - name: c1
    image: shop/web:2
    resources:
      limits: {cpu: 333m, memory: 1500Mi}
  schedulingGates:
  - {name: example.com/quota}
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '6', memory: 1Gi}
  priorityClassName: high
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '6', memory: 1Gi}
  priorityClassName: low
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
    image: tiny:1
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
  - {name: c1, image: 'reg.example:5000/ml:latest'}
  schedulingGates:
  - {name: example.com/quota}
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '6', memory: 1Gi}
  priorityClassName: mid
