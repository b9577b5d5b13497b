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
  name: node-510
  labels: {kubernetes.io/hostname: node-510, disk: ssd, gen: '4'}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-687
  labels: {kubernetes.io/hostname: node-687, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-890
  labels: {kubernetes.io/hostname: node-890, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-506
  labels: {kubernetes.io/hostname: node-506, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-084
  labels: {kubernetes.io/hostname: node-084, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-646
  labels: {kubernetes.io/hostname: node-646, disk: ssd, gen: '4', rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-790
  labels: {kubernetes.io/hostname: node-790, disk: ssd, gen: '6'}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-263
  labels: {kubernetes.io/hostname: node-263, disk: hdd, gen: '6', rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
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
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 1e9}
  nodeName: node-790
status:
  phase: Running
  startTime: '2025-03-03T08:00:00Z'
  containerStatuses:
  - name: c0
    image: shop/web:2
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 250m, memory: 128Mi}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Infeasible}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  initContainers:
  - {name: i0, image: shop/api}
  - name: i1
    image: reg.example:5000/ml
    restartPolicy: Always
    resources:
      requests: {cpu: 120m}
  resources:
    requests: {cpu: 700m}
  nodeName: node-263
status:
  phase: Running
  startTime: '2025-03-23T08:00:01Z'
  containerStatuses:
  - name: c0
    image: reg.example:5000/ml:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: '1', memory: 128Mi}
    allocatedResources: {cpu: '1', memory: 128Mi}
  initContainerStatuses:
  - name: i0
    image: shop/api
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 250m, memory: 2Gi}
    allocatedResources: {memory: 700M}
  - name: i1
    image: reg.example:5000/ml
    imageID: ''
    ready: true
    restartCount: 0
    resources: {}
    allocatedResources: {cpu: 100m, memory: 128Mi}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Deferred}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 120m}
  resources:
    requests: {cpu: 700m, memory: 1Gi}
    limits: {memory: 1500Mi}
  nodeName: node-084
status:
  phase: Running
  startTime: '2025-03-24T08:00:02Z'
  containerStatuses:
  - name: c0
    image: shop/api:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: '1', memory: 1Gi}
    allocatedResources: {cpu: 1700m, memory: 1Gi}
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
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 1Gi}
  nodeName: node-890
status:
  phase: Running
  startTime: '2025-03-10T08:00:03Z'
  containerStatuses:
  - name: c0
    image: tiny:1
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {memory: 1Gi}
    allocatedResources: {cpu: 600m, memory: 1Gi}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Infeasible}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  initContainers:
  - {name: i0, image: 'reg.example:5000/ml', restartPolicy: Always}
  resources:
    requests: {cpu: 700m, memory: 600Mi}
    limits: {cpu: 1500m}
  nodeName: node-506
status:
  phase: Running
  startTime: '2025-03-15T08:00:04Z'
  containerStatuses:
  - name: c0
    image: shop/web:2
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 100m, memory: 2Gi}
    allocatedResources: {memory: 128Mi}
  initContainerStatuses:
  - name: i0
    image: reg.example:5000/ml
    imageID: ''
    ready: true
    restartCount: 0
    allocatedResources: {cpu: 1700m, memory: 128Mi}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Infeasible}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  nodeName: node-687
status:
  phase: Running
  startTime: '2025-03-17T08:00:05Z'
  containerStatuses:
  - name: c0
    image: shop/api:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 1700m}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Infeasible}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml'}
  - {name: c1, image: 'shop/web:2'}
  resources:
    requests: {cpu: 1300m, memory: 600Mi}
    limits: {cpu: 1500m}
  nodeName: node-790
status:
  phase: Running
  startTime: '2025-03-20T08:00:06Z'
  containerStatuses:
  - name: c0
    image: reg.example:5000/ml
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: '1', memory: 128Mi}
  - name: c1
    image: shop/web:2
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 100m, memory: 2Gi}
    allocatedResources: {cpu: 1700m, memory: 700M}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 1e9}
  nodeName: node-084
status:
  phase: Running
  startTime: '2025-03-14T08:00:07Z'
  containerStatuses:
  - name: c0
    image: reg.example:5000/ml:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources: {}
    allocatedResources: {memory: 1Gi}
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
    image: tiny:1
    resources:
      limits: {cpu: 500m, memory: 1Gi}
  nodeName: node-646
status:
  phase: Running
  startTime: '2025-03-01T08:00:08Z'
  containerStatuses:
  - name: c0
    image: tiny:1
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 250m, memory: 700M}
    allocatedResources: {cpu: 600m}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Infeasible}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-9
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  nodeName: node-084
status:
  phase: Running
  startTime: '2025-03-18T08:00:09Z'
  containerStatuses:
  - name: c0
    image: shop/web:2
    imageID: ''
    ready: true
    restartCount: 0
    allocatedResources: {cpu: 250m, memory: 2Gi}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Infeasible}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-10
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  initContainers:
  - {name: i0, image: shop/api, restartPolicy: Always}
  nodeName: node-790
status:
  phase: Running
  startTime: '2025-03-17T08:00:10Z'
  containerStatuses:
  - name: c0
    image: shop/api:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  initContainerStatuses:
  - name: i0
    image: shop/api
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 600m, memory: 128Mi}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Infeasible}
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
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 50m, memory: 100Mi}
  - {name: c1, image: shop/api}
  resources:
    requests: {cpu: 1300m, memory: 1Gi}
    limits: {cpu: 1500m, memory: 1500Mi}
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
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 50m, memory: 100Mi}
  - {name: c1, image: shop/api}
  resources:
    requests: {cpu: 1300m, memory: 1Gi}
    limits: {cpu: 1500m, memory: 1500Mi}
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
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 50m, memory: 100Mi}
  - {name: c1, image: shop/api}
  resources:
    requests: {cpu: 1300m, memory: 1Gi}
    limits: {cpu: 1500m, memory: 1500Mi}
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  initContainers:
  - name: i0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1e9}
    restartPolicy: Always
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  initContainers:
  - name: i0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1e9}
    restartPolicy: Always
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  initContainers:
  - name: i0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1e9}
    restartPolicy: Always
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: web, rev: r2}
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
  name: new-2-1
  namespace: shop
  labels: {app: web, rev: r2}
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
  name: new-3-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  resources:
    limits: {cpu: '2', memory: 1500Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  resources:
    limits: {cpu: '2', memory: 1500Mi}
