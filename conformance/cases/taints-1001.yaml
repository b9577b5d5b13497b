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
  labels: {kubernetes.io/hostname: node-934, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a}
spec:
  taints:
  - {key: dedicated, effect: NoSchedule, value: a}
  - {key: old, effect: NoSchedule, value: b}
  - {key: node.kubernetes.io/not-ready, effect: NoExecute}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-060
  labels: {kubernetes.io/hostname: node-060, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-b}
spec:
  taints:
  - {key: old, effect: NoExecute}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-285
  labels: {kubernetes.io/hostname: node-285, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r2}
spec:
  taints:
  - {key: node.kubernetes.io/not-ready, effect: NoSchedule, value: b}
  - {key: dedicated, effect: PreferNoSchedule, value: b}
  - {key: old, effect: NoSchedule}
  unschedulable: true
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-104
  labels: {kubernetes.io/hostname: node-104, disk: hdd, gen: '5', rack: r3}
spec:
  taints:
  - {key: dedicated, effect: PreferNoSchedule, value: a}
  - {key: spot, effect: PreferNoSchedule}
  - {key: old, effect: PreferNoSchedule}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-833
  labels: {kubernetes.io/hostname: node-833, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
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
    image: shop/api:latest
    resources:
      limits: {cpu: '1', memory: 200M}
  - name: c1
    image: shop/web:2
    resources:
      limits: {cpu: 500m}
  nodeName: node-104
status: {phase: Running, startTime: '2025-03-05T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 200M}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, operator: Exists}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, effect: NoExecute}
  - {key: spot, value: a, effect: PreferNoSchedule}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, effect: NoExecute}
  - {key: spot, value: a, effect: PreferNoSchedule}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, effect: NoExecute}
  - {key: spot, value: a, effect: PreferNoSchedule}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-3
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, effect: NoExecute}
  - {key: spot, value: a, effect: PreferNoSchedule}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 64Mi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 1e9}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoExecute}
  - {key: old, effect: NoSchedule}
  - {key: dedicated, operator: Exists, effect: NoExecute}
  - {key: spot, operator: Exists, effect: NoSchedule}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 64Mi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 1e9}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoExecute}
  - {key: old, effect: NoSchedule}
  - {key: dedicated, operator: Exists, effect: NoExecute}
  - {key: spot, operator: Exists, effect: NoSchedule}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
