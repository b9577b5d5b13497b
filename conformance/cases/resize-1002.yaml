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
  name: node-586
  labels: {kubernetes.io/hostname: node-586, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-073
  labels: {kubernetes.io/hostname: node-073, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-562
  labels: {kubernetes.io/hostname: node-562, disk: hdd, gen: '3', rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-986
  labels: {kubernetes.io/hostname: node-986, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-081
  labels: {kubernetes.io/hostname: node-081, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-601
  labels: {kubernetes.io/hostname: node-601, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: 1Gi}
  nodeName: node-986
status: {phase: Running, startTime: '2025-03-12T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 200M}
  nodeName: node-986
status:
  phase: Running
  startTime: '2025-03-17T08:00:01Z'
  containerStatuses:
  - name: c0
    image: shop/api:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 250m, memory: 700M}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Infeasible}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 1500m, memory: 1500Mi}
  initContainers:
  - name: i0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  - name: i1
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  - {name: i2, image: 'reg.example:5000/ml:latest', restartPolicy: Always}
  nodeName: node-586
status:
  phase: Running
  startTime: '2025-03-27T08:00:02Z'
  containerStatuses:
  - name: c0
    image: reg.example:5000/ml:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 1700m, memory: 1Gi}
  initContainerStatuses:
  - {name: i0, image: 'reg.example:5000/ml', imageID: '', ready: true, restartCount: 0}
  - name: i1
    image: shop/web:2
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 250m}
    allocatedResources: {cpu: '1', memory: 128Mi}
  - name: i2
    image: reg.example:5000/ml:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: '1'}
    allocatedResources: {memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 200M}
  nodeName: node-586
status:
  phase: Running
  startTime: '2025-03-11T08:00:03Z'
  containerStatuses:
  - name: c0
    image: shop/api
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 100m}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Deferred}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  resources:
    limits: {cpu: 1500m}
  nodeName: node-081
status:
  phase: Running
  startTime: '2025-03-10T08:00:04Z'
  containerStatuses:
  - name: c0
    image: shop/web:2
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 100m, memory: 700M}
    allocatedResources: {cpu: '1', memory: 2Gi}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Infeasible}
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
    image: shop/api
    resources:
      requests: {memory: 64Mi}
  nodeName: node-073
status:
  phase: Running
  startTime: '2025-03-05T08:00:05Z'
  containerStatuses:
  - name: c0
    image: shop/api
    imageID: ''
    ready: true
    restartCount: 0
    allocatedResources: {cpu: '1', memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  resources:
    limits: {cpu: 1500m, memory: 1500Mi}
    requests: {cpu: 700m}
  nodeName: node-081
status:
  phase: Running
  startTime: '2025-03-23T08:00:06Z'
  containerStatuses:
  - name: c0
    image: reg.example:5000/ml:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {memory: 700M}
    allocatedResources: {memory: 1Gi}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Infeasible}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 50m}
  - {name: c1, image: 'shop/web:2'}
  resources:
    limits: {cpu: '2', memory: 3Gi}
    requests: {cpu: 1300m, memory: 600Mi}
  nodeName: node-986
status:
  phase: Running
  startTime: '2025-03-24T08:00:07Z'
  containerStatuses:
  - name: c0
    image: shop/api:latest
    imageID: ''
    ready: true
    restartCount: 0
    allocatedResources: {cpu: 250m, memory: 128Mi}
  - name: c1
    image: shop/web:2
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 100m, memory: 700M}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml'}
  initContainers:
  - {name: i0, image: 'tiny:1'}
  - {name: i1, image: 'reg.example:5000/ml:latest'}
  - name: i2
    image: shop/api
    resources:
      requests: {memory: 100Mi}
  resources:
    limits: {memory: 3Gi}
  nodeName: node-601
status:
  phase: Running
  startTime: '2025-03-17T08:00:08Z'
  containerStatuses:
  - name: c0
    image: reg.example:5000/ml
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {memory: 128Mi}
    allocatedResources: {cpu: '1', memory: 700M}
  initContainerStatuses:
  - name: i0
    image: tiny:1
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 250m, memory: 700M}
    allocatedResources: {cpu: '1', memory: 700M}
  - name: i1
    image: reg.example:5000/ml:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 600m}
    allocatedResources: {cpu: 100m, memory: 700M}
  - {name: i2, image: shop/api, imageID: '', ready: true, restartCount: 0}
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
      requests: {cpu: 500m, memory: 1e9}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 1e9}
  nodeName: node-986
status:
  phase: Failed
  startTime: '2025-03-28T08:00:09Z'
  containerStatuses:
  - name: c0
    image: shop/web:2
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 600m, memory: 700M}
    allocatedResources: {memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 100m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-10
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 120m}
  - {name: c1, image: 'reg.example:5000/ml:latest'}
  resources:
    limits: {memory: 1500Mi}
    requests: {cpu: 1300m, memory: 1Gi}
  nodeName: node-586
status: {phase: Running, startTime: '2025-03-27T08:00:10Z'}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 120m, memory: 100Mi}
  - {name: c1, image: 'reg.example:5000/ml'}
  initContainers:
  - {name: i0, image: 'tiny:1', restartPolicy: Always}
  resources:
    limits: {cpu: '2', memory: 3Gi}
  nodeName: node-586
status:
  phase: Running
  startTime: '2025-03-08T08:00:11Z'
  containerStatuses:
  - name: c0
    image: reg.example:5000/ml
    imageID: ''
    ready: true
    restartCount: 0
    allocatedResources: {cpu: 600m}
  - name: c1
    image: reg.example:5000/ml
    imageID: ''
    ready: true
    restartCount: 0
    allocatedResources: {cpu: '1'}
  initContainerStatuses:
  - name: i0
    image: tiny:1
    imageID: ''
    ready: true
    restartCount: 0
    resources: {}
    allocatedResources: {cpu: '1', memory: 1Gi}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Infeasible}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-12
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  initContainers:
  - name: i0
    image: shop/api:latest
    resources:
      limits: {cpu: '1', memory: 64Mi}
  - name: i1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 64Mi}
    restartPolicy: Always
  nodeName: node-073
status:
  phase: Running
  startTime: '2025-03-07T08:00:12Z'
  containerStatuses:
  - name: c0
    image: shop/api:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 600m, memory: 128Mi}
  initContainerStatuses:
  - name: i0
    image: shop/api:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: '1', memory: 1Gi}
    allocatedResources: {cpu: '1', memory: 700M}
  - name: i1
    image: reg.example:5000/ml
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 100m, memory: 2Gi}
    allocatedResources: {memory: 2Gi}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Deferred}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-13
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m}
  nodeName: node-081
status:
  phase: Running
  startTime: '2025-03-22T08:00:13Z'
  containerStatuses:
  - name: c0
    image: shop/api
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {memory: 128Mi}
    allocatedResources: {cpu: 1700m, memory: 2Gi}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Deferred}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      limits: {cpu: 500m, memory: 64Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      limits: {cpu: 500m, memory: 64Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      limits: {cpu: 500m, memory: 64Mi}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 200M}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 200M}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  initContainers:
  - {name: i0, image: 'shop/web:2'}
  resources:
    limits: {memory: 3Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  initContainers:
  - {name: i0, image: 'shop/web:2'}
  resources:
    limits: {memory: 3Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 200M}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 200M}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-2
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 200M}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-3
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 200M}
