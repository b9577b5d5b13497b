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
  name: node-655
  labels: {kubernetes.io/hostname: node-655, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-210
  labels: {kubernetes.io/hostname: node-210, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
  - names: ['shop/api:latest']
    sizeBytes: 95000285
---
apiVersion: v1
kind: Node
metadata:
  name: node-402
  labels: {kubernetes.io/hostname: node-402, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-b, rack: r2}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-939
  labels: {kubernetes.io/hostname: node-939, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-350
  labels: {kubernetes.io/hostname: node-350, disk: ssd, gen: '5', rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
---
apiVersion: v1
kind: Node
metadata:
  name: node-787
  labels: {kubernetes.io/hostname: node-787, disk: ssd, gen: '3'}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['tiny:1']
    sizeBytes: 8000024
---
apiVersion: v1
kind: Node
metadata:
  name: node-927
  labels: {kubernetes.io/hostname: node-927, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-881
  labels: {kubernetes.io/hostname: node-881, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
---
apiVersion: v1
kind: Node
metadata:
  name: node-328
  labels: {kubernetes.io/hostname: node-328, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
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
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 64Mi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
  nodeName: node-787
status: {phase: Running, startTime: '2025-03-23T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
  nodeName: node-939
status: {phase: Running, startTime: '2025-03-05T08:00:01Z'}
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
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  nodeName: node-328
status: {phase: Running, startTime: '2025-03-05T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  nodeName: node-210
status: {phase: Succeeded, startTime: '2025-03-01T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 200M}
  nodeName: node-939
status: {phase: Running, startTime: '2025-03-01T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 1Gi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  nodeName: node-927
status: {phase: Running, startTime: '2025-03-20T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 200M}
  initContainers:
  - {name: i0, image: shop/api, restartPolicy: Always}
  - name: i1
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 50m, memory: 200M}
    restartPolicy: Always
  nodeName: node-881
status: {phase: Running, startTime: '2025-03-21T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 1e9}
  - {name: c1, image: 'reg.example:5000/ml'}
  initContainers:
  - name: i0
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
    restartPolicy: Always
  - {name: i1, image: shop/api}
  nodeName: node-939
status: {phase: Running, startTime: '2025-03-11T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m}
  initContainers:
  - name: i0
    image: shop/web:2
    resources:
      requests: {cpu: 333m}
  nodeName: node-350
status: {phase: Running, startTime: '2025-03-12T08:00:08Z'}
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
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
  nodeName: node-328
status: {phase: Running, startTime: '2025-03-14T08:00:09Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-10
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 200M}
  nodeName: node-328
status: {phase: Running, startTime: '2025-03-20T08:00:10Z'}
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
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 200M}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 200M}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 200M}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-3
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 200M}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 64Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 64Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 64Mi}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  - {name: c1, image: 'reg.example:5000/ml:latest'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
