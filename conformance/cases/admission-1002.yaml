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
  name: node-067
  labels: {kubernetes.io/hostname: node-067, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-924
  labels: {kubernetes.io/hostname: node-924, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-c}
spec:
  taints:
  - {key: dedicated, effect: NoExecute, value: b}
  - {key: node.kubernetes.io/not-ready, effect: NoSchedule}
  - {key: spot, effect: NoSchedule, value: b}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-142
  labels: {kubernetes.io/hostname: node-142, disk: ssd, gen: '6'}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '1', hugepages-2Mi: 1Gi}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '1', hugepages-2Mi: 1Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-706
  labels: {kubernetes.io/hostname: node-706, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-936
  labels: {kubernetes.io/hostname: node-936, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-b}
spec:
  taints:
  - {key: old, effect: PreferNoSchedule}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '3'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '3'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-462
  labels: {kubernetes.io/hostname: node-462, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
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
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 200M}
  nodeName: node-142
status: {phase: Failed, startTime: '2025-03-18T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 1500Mi, ephemeral-storage: 20G}
  nodeName: node-936
status: {phase: Running, startTime: '2025-03-17T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1e9, ephemeral-storage: 20G}
  nodeName: node-142
status: {phase: Running, startTime: '2025-03-08T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {memory: 200M}
  runtimeClassName: sandbox
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {memory: 200M}
  runtimeClassName: sandbox
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {memory: 200M}
  runtimeClassName: sandbox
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
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 64Mi}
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
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 64Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  initContainers:
  - name: i0
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 64Mi}
    restartPolicy: Always
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 200M}
  runtimeClassName: sandbox
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 200M}
  runtimeClassName: sandbox
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 200M}
  runtimeClassName: sandbox
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-3
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 200M}
  runtimeClassName: sandbox
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
  tolerations:
  - {key: spot, value: a, effect: NoExecute}
  - {key: dedicated, operator: Exists}
  - {key: old, operator: Exists}
  runtimeClassName: sandbox
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
  tolerations:
  - {key: spot, value: a, effect: NoExecute}
  - {key: dedicated, operator: Exists}
  - {key: old, operator: Exists}
  runtimeClassName: sandbox
