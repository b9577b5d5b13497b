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
  name: node-086
  labels: {kubernetes.io/hostname: node-086, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '0', hugepages-2Mi: '0'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '0', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-889
  labels: {kubernetes.io/hostname: node-889, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4', hugepages-2Mi: 1Gi}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4', hugepages-2Mi: 1Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-495
  labels: {kubernetes.io/hostname: node-495, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r2}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: '0'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-952
  labels: {kubernetes.io/hostname: node-952, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: 1Gi}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: 1Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-610
  labels: {kubernetes.io/hostname: node-610, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-734
  labels: {kubernetes.io/hostname: node-734, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '1', hugepages-2Mi: 1Gi}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '1', hugepages-2Mi: 1Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-171
  labels: {kubernetes.io/hostname: node-171, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  initContainers:
  - name: i0
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 1Gi}
  - name: i1
    image: shop/api
    resources:
      requests: {cpu: '1', ephemeral-storage: 1Gi}
  nodeName: node-889
status: {phase: Running, startTime: '2025-03-09T08:00:00Z'}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  - name: c1
    image: reg.example:5000/ml
    resources:
      limits: {cpu: '1', memory: 0.5Gi}
  nodeName: node-086
status: {phase: Succeeded, startTime: '2025-03-18T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 400m, memory: 200M}
  nodeName: node-086
status: {phase: Running, startTime: '2025-03-08T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 1e9, ephemeral-storage: 1Gi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
      limits: {hugepages-2Mi: 600Mi}
  nodeName: node-171
status: {phase: Running, startTime: '2025-03-19T08:00:03Z'}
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
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 1500Mi}
  initContainers:
  - name: i0
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 200M, ephemeral-storage: 1Gi}
      limits: {hugepages-2Mi: 600Mi}
  - name: i1
    image: shop/api:latest
    resources:
      requests: {memory: 64Mi, ephemeral-storage: 20G}
  - name: i2
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1e9}
  nodeName: node-086
status: {phase: Running, startTime: '2025-03-16T08:00:04Z'}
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
    image: shop/api
    resources:
      requests: {memory: 64Mi, ephemeral-storage: 1Gi}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      limits: {cpu: 100m, memory: 1Gi, ephemeral-storage: 20G}
  nodeName: node-734
status: {phase: Running, startTime: '2025-03-13T08:00:05Z'}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: '0'}
      limits: {example.com/gpu: '2'}
  - {name: c1, image: 'shop/api:latest'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: '0'}
      limits: {example.com/gpu: '2'}
  - {name: c1, image: 'shop/api:latest'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: '0'}
      limits: {example.com/gpu: '2'}
  - {name: c1, image: 'shop/api:latest'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1Gi}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  - name: i1
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 64Mi, ephemeral-storage: 20G}
      limits: {example.com/gpu: '1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1Gi}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  - name: i1
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 64Mi, ephemeral-storage: 20G}
      limits: {example.com/gpu: '1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '3', memory: 0.5Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '3', memory: 1e9}
      limits: {example.com/gpu: '2'}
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
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 0.5Gi, ephemeral-storage: 1Gi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
  initContainers:
  - name: i0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 64Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 500m}
      limits: {example.com/gpu: '2'}
