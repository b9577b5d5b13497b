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
  name: node-908
  labels: {kubernetes.io/hostname: node-908, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-371
  labels: {kubernetes.io/hostname: node-371, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-512
  labels: {kubernetes.io/hostname: node-512, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: shop/api}
  nodeName: node-908
status: {phase: Running, startTime: '2025-03-26T08:00:00Z'}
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
    image: shop/api
    resources:
      requests: {memory: 1500Mi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  nodeName: node-512
status: {phase: Running, startTime: '2025-03-26T08:00:01Z'}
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
      requests: {cpu: 333m, memory: 1500Mi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 200M}
  nodeName: node-512
status: {phase: Running, startTime: '2025-03-16T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {memory: 64Mi}
  nodeName: node-371
status: {phase: Running, startTime: '2025-03-20T08:00:03Z'}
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
      requests: {cpu: '0.25', memory: 1500Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 1e9}
  initContainers:
  - name: i0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
    restartPolicy: Always
  - name: i1
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 1Gi}
  - name: i2
    image: tiny:1
    resources:
      limits: {cpu: 1500m, memory: 1Gi}
    restartPolicy: Always
  nodeName: node-371
status: {phase: Running, startTime: '2025-03-15T08:00:04Z'}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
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
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 1e9}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 1e9}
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
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 1500Mi}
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
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 1500Mi}
