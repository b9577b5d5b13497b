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
  name: node-174
  labels: {kubernetes.io/hostname: node-174, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '0', hugepages-2Mi: 1Gi}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '0', hugepages-2Mi: 1Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-124
  labels: {kubernetes.io/hostname: node-124, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-247
  labels: {kubernetes.io/hostname: node-247, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4', hugepages-2Mi: '0'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  resources:
    requests: {cpu: '2', memory: 1Gi}
  nodeName: node-174
status: {phase: Running, startTime: '2025-03-02T08:00:00Z'}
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
      requests: {cpu: 1500m, memory: 64Mi}
  initContainers:
  - name: i0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 333m, memory: '3'}
  nodeName: node-174
status: {phase: Running, startTime: '2025-03-28T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml'}
  - name: c1
    image: tiny:1
    resources:
      limits: {cpu: 100m, memory: 1500Mi, ephemeral-storage: 20G, hugepages-2Mi: 600Mi}
  initContainers:
  - name: i0
    image: shop/api:latest
    resources:
      limits: {cpu: 100m, memory: 400m}
    restartPolicy: Always
  - name: i1
    image: shop/web:2
    resources:
      requests: {memory: 64Mi}
      limits: {example.com/gpu: '1'}
    restartPolicy: Always
  - name: i2
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 200M}
  nodeName: node-124
status: {phase: Running, startTime: '2025-03-04T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 400m, memory: 1e9}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 400m, memory: 1e9}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 400m, memory: 1e9}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-3
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 400m, memory: 1e9}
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
    image: shop/api
    resources:
      limits: {memory: 400m, ephemeral-storage: 20G}
  - name: c1
    image: shop/web:2
    resources:
      limits: {cpu: 333m, memory: 0.5Gi}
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
    image: shop/api
    resources:
      limits: {memory: 400m, ephemeral-storage: 20G}
  - name: c1
    image: shop/web:2
    resources:
      limits: {cpu: 333m, memory: 0.5Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {memory: 400m, ephemeral-storage: 20G}
  - name: c1
    image: shop/web:2
    resources:
      limits: {cpu: 333m, memory: 0.5Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '0', memory: 0.5Gi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {memory: 200M}
      limits: {hugepages-2Mi: 600Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 0.5Gi, ephemeral-storage: 1Gi}
  initContainers:
  - name: i0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  - {name: i1, image: 'shop/web:2', restartPolicy: Always}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 0.5Gi, ephemeral-storage: 1Gi}
  initContainers:
  - name: i0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  - {name: i1, image: 'shop/web:2', restartPolicy: Always}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 0.5Gi, ephemeral-storage: 1Gi}
  initContainers:
  - name: i0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  - {name: i1, image: 'shop/web:2', restartPolicy: Always}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-3
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 0.5Gi, ephemeral-storage: 1Gi}
  initContainers:
  - name: i0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  - {name: i1, image: 'shop/web:2', restartPolicy: Always}
