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
  name: node-808
  labels: {kubernetes.io/hostname: node-808, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['shop/api:latest']
    sizeBytes: 95000285
---
apiVersion: v1
kind: Node
metadata:
  name: node-545
  labels: {kubernetes.io/hostname: node-545, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
  - names: ['tiny:1']
    sizeBytes: 8000024
---
apiVersion: v1
kind: Node
metadata:
  name: node-893
  labels: {kubernetes.io/hostname: node-893, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-848
  labels: {kubernetes.io/hostname: node-848, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-964
  labels: {kubernetes.io/hostname: node-964, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
---
apiVersion: v1
kind: Node
metadata:
  name: node-862
  labels: {kubernetes.io/hostname: node-862, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['shop/web:2']
    sizeBytes: 310000930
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
    image: reg.example:5000/ml
    resources:
      limits: {memory: 1500Mi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
  initContainers:
  - name: i0
    image: shop/api:latest
    resources:
      requests: {memory: 64Mi}
    restartPolicy: Always
  nodeName: node-848
status: {phase: Running, startTime: '2025-03-19T08:00:00Z'}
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
      limits: {cpu: 100m, memory: 200M}
  - {name: c1, image: 'shop/api:latest'}
  nodeName: node-808
status: {phase: Running, startTime: '2025-03-06T08:00:01Z'}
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
      requests: {cpu: 1500m, memory: 1Gi}
  initContainers:
  - {name: i0, image: 'shop/api:latest'}
  - name: i1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
    restartPolicy: Always
  nodeName: node-545
status: {phase: Running, startTime: '2025-03-14T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: '0.25', memory: 0.5Gi}
  nodeName: node-893
status: {phase: Running, startTime: '2025-03-03T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: 333m, memory: 1Gi}
  initContainers:
  - {name: i0, image: 'shop/web:2'}
  - name: i1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1e9}
  nodeName: node-862
status: {phase: Running, startTime: '2025-03-04T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  initContainers:
  - name: i0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi}
    restartPolicy: Always
  - name: i1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 200M}
  - {name: i2, image: 'tiny:1'}
  nodeName: node-545
status: {phase: Running, startTime: '2025-03-01T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 200M}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  nodeName: node-848
status: {phase: Running, startTime: '2025-03-23T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 200M}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: '0.25'}
  nodeName: node-893
status: {phase: Running, startTime: '2025-03-08T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
  nodeName: node-893
status: {phase: Running, startTime: '2025-03-09T08:00:08Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-9
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 200M}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 1e9}
  nodeName: node-964
status: {phase: Failed, startTime: '2025-03-08T08:00:09Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 64Mi}
  - {name: c1, image: 'shop/web:2'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  initContainers:
  - name: i0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 200M}
    restartPolicy: Always
  - name: i1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 1Gi}
    restartPolicy: Always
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
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1Gi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 64Mi}
  initContainers:
  - name: i0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 200M}
  - name: i1
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: '0.25'}
    restartPolicy: Always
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m}
  initContainers:
  - name: i0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 1Gi}
