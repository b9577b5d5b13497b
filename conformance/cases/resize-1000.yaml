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
  name: node-737
  labels: {kubernetes.io/hostname: node-737, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-749
  labels: {kubernetes.io/hostname: node-749, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-068
  labels: {kubernetes.io/hostname: node-068, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-727
  labels: {kubernetes.io/hostname: node-727, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: '0.25'}
  initContainers:
  - name: i0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  - name: i1
    image: shop/api
    resources:
      limits: {memory: 0.5Gi}
  - name: i2
    image: shop/web:2
    resources:
      limits: {cpu: 333m, memory: 1e9}
    restartPolicy: Always
  nodeName: node-737
status:
  phase: Running
  startTime: '2025-03-09T08:00:00Z'
  containerStatuses:
  - name: c0
    image: reg.example:5000/ml:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: '1', memory: 1Gi}
    allocatedResources: {memory: 128Mi}
  - name: c1
    image: shop/web:2
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 250m, memory: 1Gi}
    allocatedResources: {cpu: 1700m, memory: 128Mi}
  initContainerStatuses:
  - name: i0
    image: shop/api
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 600m, memory: 128Mi}
    allocatedResources: {memory: 128Mi}
  - name: i1
    image: shop/api
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 600m, memory: 700M}
  - name: i2
    image: shop/web:2
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {memory: 1Gi}
    allocatedResources: {memory: 700M}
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
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
  nodeName: node-737
status:
  phase: Running
  startTime: '2025-03-23T08:00:01Z'
  containerStatuses:
  - name: c0
    image: shop/web:2
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  - {name: c1, image: shop/api}
  initContainers:
  - {name: i0, image: 'shop/web:2', restartPolicy: Always}
  resources:
    limits: {cpu: 1500m, memory: 3Gi}
    requests: {cpu: 700m, memory: 600Mi}
  nodeName: node-749
status:
  phase: Failed
  startTime: '2025-03-14T08:00:02Z'
  containerStatuses:
  - name: c0
    image: reg.example:5000/ml:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 600m, memory: 128Mi}
    allocatedResources: {cpu: 600m, memory: 1Gi}
  - name: c1
    image: shop/api
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 250m, memory: 1Gi}
  initContainerStatuses:
  - name: i0
    image: shop/web:2
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 100m}
    allocatedResources: {cpu: 1700m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 50m, memory: 200M}
  nodeName: node-749
status:
  phase: Running
  startTime: '2025-03-28T08:00:03Z'
  containerStatuses:
  - name: c0
    image: reg.example:5000/ml:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 1700m}
    allocatedResources: {cpu: 250m, memory: 128Mi}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Deferred}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  resources:
    requests: {cpu: 700m, memory: 600Mi}
  nodeName: node-749
status:
  phase: Running
  startTime: '2025-03-05T08:00:04Z'
  containerStatuses:
  - name: c0
    image: shop/web:2
    imageID: ''
    ready: true
    restartCount: 0
    allocatedResources: {cpu: '1', memory: 700M}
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 1e9}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 200M}
  initContainers:
  - name: i0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  - name: i1
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 1e9}
    restartPolicy: Always
  - name: i2
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 1e9}
    restartPolicy: Always
  nodeName: node-737
status:
  phase: Running
  startTime: '2025-03-09T08:00:05Z'
  containerStatuses:
  - name: c0
    image: reg.example:5000/ml:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources: {}
    allocatedResources: {memory: 128Mi}
  - name: c1
    image: shop/api:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 250m, memory: 128Mi}
  initContainerStatuses:
  - name: i0
    image: reg.example:5000/ml
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 600m, memory: 700M}
    allocatedResources: {cpu: 1700m, memory: 128Mi}
  - name: i1
    image: shop/api:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 1700m, memory: 128Mi}
    allocatedResources: {cpu: 100m, memory: 1Gi}
  - name: i2
    image: reg.example:5000/ml
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: 600m}
    allocatedResources: {cpu: 1700m, memory: 700M}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Infeasible}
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m}
  nodeName: node-749
status:
  phase: Running
  startTime: '2025-03-10T08:00:06Z'
  containerStatuses:
  - name: c0
    image: reg.example:5000/ml:latest
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {memory: 128Mi}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Infeasible}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  resources:
    requests: {cpu: 1300m, memory: 600Mi}
  nodeName: node-749
status:
  phase: Running
  startTime: '2025-03-15T08:00:07Z'
  containerStatuses:
  - name: c0
    image: shop/web:2
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: '1'}
    allocatedResources: {cpu: 600m, memory: 700M}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: shop/api}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: 50m}
  - {name: c1, image: 'shop/api:latest'}
  resources:
    requests: {cpu: 700m, memory: 1Gi}
    limits: {cpu: '2', memory: 3Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  - {name: c1, image: shop/api}
  resources:
    requests: {cpu: 700m}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  - {name: c1, image: shop/api}
  resources:
    requests: {cpu: 700m}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  - {name: c1, image: shop/api}
  resources:
    requests: {cpu: 700m}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-3
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m}
