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
  name: node-934
  labels: {kubernetes.io/hostname: node-934, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-251
  labels: {kubernetes.io/hostname: node-251, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-865
  labels: {kubernetes.io/hostname: node-865, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-268
  labels: {kubernetes.io/hostname: node-268, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-636
  labels: {kubernetes.io/hostname: node-636, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-259
  labels: {kubernetes.io/hostname: node-259, disk: hdd, gen: '3'}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-962
  labels: {kubernetes.io/hostname: node-962, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-944
  labels: {kubernetes.io/hostname: node-944, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-796
  labels: {kubernetes.io/hostname: node-796, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  resources:
    requests: {cpu: 1300m}
    limits: {cpu: '2', memory: 3Gi}
  nodeName: node-251
status:
  phase: Running
  startTime: '2025-03-10T08:00:00Z'
  containerStatuses:
  - name: c0
    image: shop/web:2
    imageID: ''
    ready: true
    restartCount: 0
    allocatedResources: {cpu: 100m, memory: 128Mi}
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
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 1e9}
  nodeName: node-259
status:
  phase: Running
  startTime: '2025-03-21T08:00:01Z'
  containerStatuses:
  - name: c0
    image: shop/web:2
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 250m}
    allocatedResources: {memory: 1Gi}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Infeasible}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  nodeName: node-268
status:
  phase: Running
  startTime: '2025-03-03T08:00:02Z'
  containerStatuses:
  - name: c0
    image: reg.example:5000/ml:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 1700m, memory: 700M}
    allocatedResources: {memory: 700M}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Infeasible}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m}
  nodeName: node-259
status: {phase: Failed, startTime: '2025-03-04T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: shop/api}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 1Gi}
  - name: i1
    image: shop/api:latest
    resources:
      limits: {cpu: 333m, memory: 1e9}
  - {name: i2, image: 'tiny:1'}
  nodeName: node-251
status:
  phase: Running
  startTime: '2025-03-04T08:00:04Z'
  containerStatuses:
  - name: c0
    image: shop/api
    imageID: ''
    ready: true
    restartCount: 0
    allocatedResources: {cpu: 1700m, memory: 128Mi}
  initContainerStatuses:
  - name: i0
    image: tiny:1
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: '1', memory: 128Mi}
    allocatedResources: {memory: 2Gi}
  - name: i1
    image: shop/api:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources: {}
  - name: i2
    image: tiny:1
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: '1', memory: 2Gi}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Infeasible}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  initContainers:
  - name: i0
    image: shop/api:latest
    restartPolicy: Always
    resources:
      requests: {cpu: 50m, memory: 100Mi}
  - name: i1
    image: tiny:1
    resources:
      limits: {memory: 100Mi}
  - {name: i2, image: 'reg.example:5000/ml:latest', restartPolicy: Always}
  resources:
    limits: {cpu: 1500m}
  nodeName: node-268
status: {phase: Running, startTime: '2025-03-06T08:00:05Z'}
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
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 200M}
  nodeName: node-636
status: {phase: Running, startTime: '2025-03-06T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: shop/api}
  nodeName: node-934
status: {phase: Running, startTime: '2025-03-16T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml'}
  resources:
    requests: {cpu: 1300m, memory: 1Gi}
    limits: {cpu: 1500m}
  nodeName: node-944
status:
  phase: Running
  startTime: '2025-03-16T08:00:08Z'
  containerStatuses:
  - name: c0
    image: reg.example:5000/ml
    imageID: ''
    ready: true
    restartCount: 0
    allocatedResources: {cpu: 1700m, memory: 1Gi}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Deferred}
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
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  nodeName: node-865
status:
  phase: Running
  startTime: '2025-03-16T08:00:09Z'
  containerStatuses:
  - name: c0
    image: shop/api
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {memory: 128Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-10
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 100Mi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 120m, memory: 100Mi}
  initContainers:
  - {name: i0, image: 'tiny:1'}
  - {name: i1, image: 'tiny:1'}
  - {name: i2, image: 'shop/api:latest', restartPolicy: Always}
  resources:
    limits: {cpu: 1500m}
    requests: {cpu: 700m, memory: 600Mi}
  nodeName: node-259
status:
  phase: Running
  startTime: '2025-03-18T08:00:10Z'
  containerStatuses:
  - name: c0
    image: shop/api
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {memory: 700M}
    allocatedResources: {cpu: '1', memory: 700M}
  - name: c1
    image: reg.example:5000/ml:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 100m, memory: 1Gi}
    allocatedResources: {cpu: 1700m, memory: 1Gi}
  initContainerStatuses:
  - name: i0
    image: tiny:1
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 600m, memory: 128Mi}
  - name: i1
    image: tiny:1
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 1700m, memory: 128Mi}
  - name: i2
    image: shop/api:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 1700m}
    allocatedResources: {memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: 50m, memory: 100Mi}
  resources:
    requests: {cpu: 1300m}
    limits: {cpu: '2', memory: 1500Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: 50m, memory: 100Mi}
  resources:
    requests: {cpu: 1300m}
    limits: {cpu: '2', memory: 1500Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: 50m, memory: 100Mi}
  resources:
    requests: {cpu: 1300m}
    limits: {cpu: '2', memory: 1500Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  - name: c1
    image: shop/web:2
    resources:
      requests: {memory: 100Mi}
  initContainers:
  - {name: i0, image: 'shop/api:latest', restartPolicy: Always}
  - name: i1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 100Mi}
  resources:
    limits: {cpu: 1500m, memory: 1500Mi}
    requests: {cpu: 700m}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {memory: 0.5Gi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 1e9}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {memory: 0.5Gi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 1e9}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {memory: 0.5Gi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 1e9}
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
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 1e9}
  initContainers:
  - name: i0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
  - name: i1
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 1500Mi}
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
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 1e9}
  initContainers:
  - name: i0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
  - name: i1
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 1500Mi}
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
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 1e9}
  initContainers:
  - name: i0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
  - name: i1
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 1500Mi}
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
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 1e9}
  initContainers:
  - name: i0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
  - name: i1
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 1500Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1Gi}
