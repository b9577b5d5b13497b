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
  name: node-767
  labels: {kubernetes.io/hostname: node-767, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-256
  labels: {kubernetes.io/hostname: node-256, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-646
  labels: {kubernetes.io/hostname: node-646, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-006
  labels: {kubernetes.io/hostname: node-006, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: LimitRange
metadata: {name: defaults, namespace: shop}
spec:
  limits:
  - type: Container
    default: {cpu: '3', memory: 2Gi}
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: sandbox}
handler: sandbox
overhead:
  podFixed: {cpu: 250m, memory: 120Mi}
scheduling:
  tolerations:
  - {key: dedicated, operator: Exists}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: usual}
value: 10
globalDefault: true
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
      requests: {cpu: '0.25', memory: 1Gi}
  nodeName: node-006
status: {phase: Running, startTime: '2025-03-16T08:00:00Z'}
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
    image: tiny:1
    resources:
      limits: {cpu: 333m, memory: 1Gi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  nodeName: node-646
status: {phase: Running, startTime: '2025-03-27T08:00:01Z'}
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
    image: shop/api
    resources:
      limits: {cpu: '1', memory: 200M}
  nodeName: node-006
status: {phase: Running, startTime: '2025-03-06T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 200M}
  nodeName: node-646
status: {phase: Running, startTime: '2025-03-12T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  nodeName: node-767
status: {phase: Running, startTime: '2025-03-01T08:00:04Z'}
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
      requests: {cpu: 50m, memory: 200M}
  - {name: c1, image: 'tiny:1'}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, operator: Exists}
  runtimeClassName: sandbox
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
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 200M}
  - {name: c1, image: 'tiny:1'}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, operator: Exists}
  runtimeClassName: sandbox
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
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 200M}
  - {name: c1, image: 'tiny:1'}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, operator: Exists}
  runtimeClassName: sandbox
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  tolerations:
  - {key: spot, operator: Exists}
  - {key: dedicated}
  - {key: old, operator: Exists, effect: NoExecute}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  tolerations:
  - {key: spot, operator: Exists}
  - {key: dedicated}
  - {key: old, operator: Exists, effect: NoExecute}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  tolerations:
  - {key: spot, operator: Exists}
  - {key: dedicated}
  - {key: old, operator: Exists, effect: NoExecute}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-3
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  tolerations:
  - {key: spot, operator: Exists}
  - {key: dedicated}
  - {key: old, operator: Exists, effect: NoExecute}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 200M}
  - {name: c1, image: 'reg.example:5000/ml:latest'}
  initContainers:
  - name: i0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  - {name: i1, image: 'tiny:1'}
