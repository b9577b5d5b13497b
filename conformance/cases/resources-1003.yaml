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
  name: node-673
  labels: {kubernetes.io/hostname: node-673, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-113
  labels: {kubernetes.io/hostname: node-113, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-886
  labels: {kubernetes.io/hostname: node-886, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-000
  labels: {kubernetes.io/hostname: node-000, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '0', hugepages-2Mi: 1Gi}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '0', hugepages-2Mi: 1Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-846
  labels: {kubernetes.io/hostname: node-846, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '1', hugepages-2Mi: 1Gi}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '1', hugepages-2Mi: 1Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-864
  labels: {kubernetes.io/hostname: node-864, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '0', hugepages-2Mi: 1Gi}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '0', hugepages-2Mi: 1Gi}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  nodeName: node-000
status: {phase: Running, startTime: '2025-03-09T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  nodeName: node-886
status: {phase: Succeeded, startTime: '2025-03-12T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  nodeName: node-000
status: {phase: Running, startTime: '2025-03-21T08:00:02Z'}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m}
  nodeName: node-886
status: {phase: Running, startTime: '2025-03-21T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {memory: 1500Mi}
      limits: {example.com/gpu: '2'}
  initContainers:
  - name: i0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: '3', ephemeral-storage: 1Gi}
  - name: i1
    image: shop/api:latest
    resources:
      limits: {cpu: 100m, memory: '3'}
    restartPolicy: Always
  nodeName: node-864
status: {phase: Running, startTime: '2025-03-22T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
      limits: {hugepages-2Mi: 600Mi}
  nodeName: node-673
status: {phase: Running, startTime: '2025-03-12T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 64Mi, ephemeral-storage: 1Gi}
  nodeName: node-886
status: {phase: Running, startTime: '2025-03-05T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  nodeName: node-673
status: {phase: Failed, startTime: '2025-03-06T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
      limits: {hugepages-2Mi: 600Mi}
  nodeName: node-113
status: {phase: Running, startTime: '2025-03-22T08:00:08Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-9
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 200M}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  initContainers:
  - {name: i0, image: 'reg.example:5000/ml', restartPolicy: Always}
  nodeName: node-886
status: {phase: Running, startTime: '2025-03-06T08:00:09Z'}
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
      requests: {cpu: 100m, memory: 1Gi, ephemeral-storage: 20G}
  initContainers:
  - {name: i0, image: 'reg.example:5000/ml', restartPolicy: Always}
  - name: i1
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
    restartPolicy: Always
  - name: i2
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: '3'}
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
      requests: {cpu: 100m, memory: 1Gi, ephemeral-storage: 20G}
  initContainers:
  - {name: i0, image: 'reg.example:5000/ml', restartPolicy: Always}
  - name: i1
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
    restartPolicy: Always
  - name: i2
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: '3'}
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
      requests: {cpu: 100m, memory: 1Gi, ephemeral-storage: 20G}
  initContainers:
  - {name: i0, image: 'reg.example:5000/ml', restartPolicy: Always}
  - name: i1
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
    restartPolicy: Always
  - name: i2
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: '3'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {memory: 1e9, cpu: 400m}
      limits: {example.com/gpu: '2'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {memory: 1e9, cpu: 400m}
      limits: {example.com/gpu: '2'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {memory: 1e9, cpu: 400m}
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
    image: shop/api:latest
    resources:
      requests: {memory: 200M}
  - name: c1
    image: shop/api
    resources:
      requests: {memory: 1500Mi}
  initContainers:
  - name: i0
    image: shop/api
    resources:
      limits: {cpu: 500m, memory: 1500Mi}
  - name: i1
    image: shop/api
    resources:
      limits: {cpu: 333m, memory: 1500Mi}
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
      requests: {cpu: '1', memory: 400m}
      limits: {example.com/gpu: '1'}
  initContainers:
  - name: i0
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
      limits: {example.com/gpu: '2'}
