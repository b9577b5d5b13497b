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
  name: node-046
  labels: {kubernetes.io/hostname: node-046, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {unschedulable: true}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-705
  labels: {kubernetes.io/hostname: node-705, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-790
  labels: {kubernetes.io/hostname: node-790, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-b, rack: r4}
spec:
  taints:
  - {key: spot, effect: NoSchedule}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-353
  labels: {kubernetes.io/hostname: node-353, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r3}
spec:
  taints:
  - {key: spot, effect: NoSchedule}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 100m, memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m}
  nodeName: node-046
status: {phase: Running, startTime: '2025-03-22T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  nodeName: node-353
status: {phase: Running, startTime: '2025-03-04T08:00:01Z'}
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
      requests: {cpu: 333m, memory: 64Mi}
  nodeName: node-353
status: {phase: Running, startTime: '2025-03-04T08:00:02Z'}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 200M}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 1Gi}
  nodeName: node-046
status: {phase: Running, startTime: '2025-03-18T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: '0.25', memory: 1Gi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  nodeName: node-353
status: {phase: Running, startTime: '2025-03-09T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  - {name: c1, image: 'tiny:1'}
  nodeName: node-790
status: {phase: Running, startTime: '2025-03-06T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 1Gi}
  nodeName: node-705
status: {phase: Running, startTime: '2025-03-13T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  tolerations:
  - {key: dedicated, operator: Exists}
  - {key: node.kubernetes.io/unschedulable, effect: NoSchedule}
  - {key: old, operator: Exists, effect: NoExecute}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 1e9}
  tolerations:
  - {key: dedicated, operator: Exists, effect: NoSchedule}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 1e9}
  tolerations:
  - {key: dedicated, operator: Exists, effect: NoSchedule}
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
    image: shop/api
    resources:
      requests: {cpu: 100m}
  schedulingGates:
  - {name: example.com/quota}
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
    image: shop/api
    resources:
      requests: {cpu: 100m}
  schedulingGates:
  - {name: example.com/quota}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m}
  schedulingGates:
  - {name: example.com/quota}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  tolerations:
  - {key: dedicated, operator: Exists, effect: NoExecute}
  - {key: old, value: a, effect: PreferNoSchedule}
  - {key: node.kubernetes.io/unschedulable, effect: NoExecute}
  - {key: spot, operator: Exists}
  - {operator: Exists}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 200M}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 200M}
