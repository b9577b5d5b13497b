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
  name: node-255
  labels: {kubernetes.io/hostname: node-255, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-031
  labels: {kubernetes.io/hostname: node-031, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-135
  labels: {kubernetes.io/hostname: node-135, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-a}
spec: {unschedulable: true}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-321
  labels: {kubernetes.io/hostname: node-321, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c}
spec:
  taints:
  - {key: dedicated, effect: PreferNoSchedule, value: b}
  unschedulable: true
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: LimitRange
metadata: {name: defaults, namespace: shop}
spec:
  limits:
  - type: Container
    default: {cpu: '3', memory: 2Gi}
    defaultRequest: {cpu: 800m, memory: 700Mi}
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
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  - {name: c1, image: 'tiny:1'}
  nodeName: node-255
status: {phase: Running, startTime: '2025-03-17T08:00:00Z'}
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
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 1e9}
  nodeName: node-321
status: {phase: Running, startTime: '2025-03-19T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  nodeName: node-255
status: {phase: Running, startTime: '2025-03-24T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 0.5Gi}
  nodeName: node-321
status: {phase: Running, startTime: '2025-03-25T08:00:03Z'}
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
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  - {name: c1, image: 'reg.example:5000/ml:latest'}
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
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  - {name: c1, image: 'reg.example:5000/ml:latest'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 1500m, memory: 1e9}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 200M}
    restartPolicy: Always
  - {name: i1, image: 'reg.example:5000/ml'}
  - {name: i2, image: 'shop/web:2'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 1500m, memory: 1e9}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 200M}
    restartPolicy: Always
  - {name: i1, image: 'reg.example:5000/ml'}
  - {name: i2, image: 'shop/web:2'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 1500m, memory: 1e9}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 200M}
    restartPolicy: Always
  - {name: i1, image: 'reg.example:5000/ml'}
  - {name: i2, image: 'shop/web:2'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  initContainers:
  - {name: i0, image: 'reg.example:5000/ml'}
  - {name: i1, image: 'reg.example:5000/ml:latest'}
  runtimeClassName: sandbox
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  initContainers:
  - {name: i0, image: 'reg.example:5000/ml'}
  - {name: i1, image: 'reg.example:5000/ml:latest'}
  runtimeClassName: sandbox
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  initContainers:
  - {name: i0, image: 'reg.example:5000/ml'}
  - {name: i1, image: 'reg.example:5000/ml:latest'}
  runtimeClassName: sandbox
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 1e9}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {memory: 200M, ephemeral-storage: 20G}
  tolerations:
  - {key: node.kubernetes.io/unschedulable}
  - {key: dedicated, operator: Exists, effect: NoSchedule}
  - {key: old, operator: Exists, effect: NoSchedule}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 1e9}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {memory: 200M, ephemeral-storage: 20G}
  tolerations:
  - {key: node.kubernetes.io/unschedulable}
  - {key: dedicated, operator: Exists, effect: NoSchedule}
  - {key: old, operator: Exists, effect: NoSchedule}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 1e9}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {memory: 200M, ephemeral-storage: 20G}
  tolerations:
  - {key: node.kubernetes.io/unschedulable}
  - {key: dedicated, operator: Exists, effect: NoSchedule}
  - {key: old, operator: Exists, effect: NoSchedule}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-3
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 1e9}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {memory: 200M, ephemeral-storage: 20G}
  tolerations:
  - {key: node.kubernetes.io/unschedulable}
  - {key: dedicated, operator: Exists, effect: NoSchedule}
  - {key: old, operator: Exists, effect: NoSchedule}
