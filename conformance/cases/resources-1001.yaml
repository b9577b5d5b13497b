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
  name: node-162
  labels: {kubernetes.io/hostname: node-162, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: '0'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-275
  labels: {kubernetes.io/hostname: node-275, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-b, rack: r2}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-560
  labels: {kubernetes.io/hostname: node-560, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-570
  labels: {kubernetes.io/hostname: node-570, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4', hugepages-2Mi: '0'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-195
  labels: {kubernetes.io/hostname: node-195, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r2}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-262
  labels: {kubernetes.io/hostname: node-262, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '0', hugepages-2Mi: '0'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '0', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-486
  labels: {kubernetes.io/hostname: node-486, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-921
  labels: {kubernetes.io/hostname: node-921, disk: ssd, gen: '2'}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  initContainers:
  - name: i0
    image: shop/api:latest
    resources:
      requests: {cpu: '1'}
    restartPolicy: Always
  - name: i1
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: '0'}
    restartPolicy: Always
  nodeName: node-921
status: {phase: Running, startTime: '2025-03-08T08:00:00Z'}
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
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: '0'}
  nodeName: node-560
status: {phase: Running, startTime: '2025-03-04T08:00:01Z'}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 64Mi, ephemeral-storage: 20G}
  - {name: c1, image: 'shop/web:2'}
  initContainers:
  - {name: i0, image: 'shop/web:2', restartPolicy: Always}
  - name: i1
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 200M}
      limits: {example.com/gpu: '2'}
  - name: i2
    image: tiny:1
    resources:
      limits: {cpu: '0.25', memory: 200M}
    restartPolicy: Always
  nodeName: node-275
status: {phase: Running, startTime: '2025-03-18T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 1e9}
  nodeName: node-162
status: {phase: Running, startTime: '2025-03-07T08:00:03Z'}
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
      limits: {cpu: 100m, memory: 200M}
  nodeName: node-570
status: {phase: Running, startTime: '2025-03-24T08:00:04Z'}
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
    image: shop/api
    resources:
      limits: {cpu: 500m, memory: 400m, ephemeral-storage: 20G}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: '0.25', memory: '0'}
  schedulingGates:
  - {name: example.com/quota}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: '0.25', memory: '0'}
  schedulingGates:
  - {name: example.com/quota}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: '0.25', memory: '0'}
  schedulingGates:
  - {name: example.com/quota}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-3
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: '0.25', memory: '0'}
  schedulingGates:
  - {name: example.com/quota}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  resources:
    requests: {cpu: 700m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 1500m, memory: 1e9}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  - name: c1
    image: tiny:1
    resources:
      requests: {memory: 200M}
      limits: {example.com/gpu: '1'}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 200M}
    restartPolicy: Always
  - name: i1
    image: tiny:1
    resources:
      limits: {cpu: 1500m, memory: 1500Mi}
    restartPolicy: Always
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  - name: c1
    image: tiny:1
    resources:
      requests: {memory: 200M}
      limits: {example.com/gpu: '1'}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 200M}
    restartPolicy: Always
  - name: i1
    image: tiny:1
    resources:
      limits: {cpu: 1500m, memory: 1500Mi}
    restartPolicy: Always
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-2
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  - name: c1
    image: tiny:1
    resources:
      requests: {memory: 200M}
      limits: {example.com/gpu: '1'}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 200M}
    restartPolicy: Always
  - name: i1
    image: tiny:1
    resources:
      limits: {cpu: 1500m, memory: 1500Mi}
    restartPolicy: Always
