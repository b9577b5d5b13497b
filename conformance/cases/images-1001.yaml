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
  name: node-297
  labels: {kubernetes.io/hostname: node-297, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-973
  labels: {kubernetes.io/hostname: node-973, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
  - names: ['shop/web:2']
    sizeBytes: 310000930
  - names: ['shop/api:latest']
    sizeBytes: 95000285
---
apiVersion: v1
kind: Node
metadata:
  name: node-582
  labels: {kubernetes.io/hostname: node-582, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-159
  labels: {kubernetes.io/hostname: node-159, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-503
  labels: {kubernetes.io/hostname: node-503, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-b, rack: r2}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['shop/web:2']
    sizeBytes: 310000930
  - names: ['shop/api:latest']
    sizeBytes: 95000285
---
apiVersion: v1
kind: Node
metadata:
  name: node-560
  labels: {kubernetes.io/hostname: node-560, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r1}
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
  name: node-528
  labels: {kubernetes.io/hostname: node-528, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
  - names: ['shop/api:latest']
    sizeBytes: 95000285
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
  nodeName: node-159
status: {phase: Running, startTime: '2025-03-03T08:00:00Z'}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 200M}
  initContainers:
  - {name: i0, image: 'reg.example:5000/ml:latest'}
  - name: i1
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  - name: i2
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
    restartPolicy: Always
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 200M}
  initContainers:
  - {name: i0, image: 'reg.example:5000/ml:latest'}
  - name: i1
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  - name: i2
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
    restartPolicy: Always
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  initContainers:
  - name: i0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: '0.25', memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  initContainers:
  - name: i0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: '0.25', memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  initContainers:
  - name: i0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: '0.25', memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-3
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  initContainers:
  - name: i0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: '0.25', memory: 1Gi}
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
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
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
      requests: {cpu: 333m, memory: 0.5Gi}
  initContainers:
  - name: i0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 1e9}
  - name: i1
    image: shop/api:latest
    resources:
      requests: {cpu: 333m, memory: 64Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 333m, memory: 0.5Gi}
  initContainers:
  - name: i0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 1e9}
  - name: i1
    image: shop/api:latest
    resources:
      requests: {cpu: 333m, memory: 64Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 333m, memory: 0.5Gi}
  initContainers:
  - name: i0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 1e9}
  - name: i1
    image: shop/api:latest
    resources:
      requests: {cpu: 333m, memory: 64Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-3
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 333m, memory: 0.5Gi}
  initContainers:
  - name: i0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 1e9}
  - name: i1
    image: shop/api:latest
    resources:
      requests: {cpu: 333m, memory: 64Mi}
