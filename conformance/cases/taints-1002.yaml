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
  name: node-474
  labels: {kubernetes.io/hostname: node-474, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-b}
spec:
  taints:
  - {key: spot, effect: PreferNoSchedule}
  - {key: node.kubernetes.io/not-ready, effect: PreferNoSchedule, value: a}
  - {key: old, effect: NoExecute}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-541
  labels: {kubernetes.io/hostname: node-541, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r2}
spec:
  taints:
  - {key: dedicated, effect: NoSchedule, value: b}
  - {key: old, effect: NoExecute, value: a}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-218
  labels: {kubernetes.io/hostname: node-218, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r3}
spec:
  taints:
  - {key: node.kubernetes.io/not-ready, effect: PreferNoSchedule}
  - {key: old, effect: NoExecute, value: a}
  - {key: dedicated, effect: PreferNoSchedule, value: a}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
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
    image: shop/api:latest
    resources:
      limits: {cpu: 333m, memory: 200M}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 200M}
  nodeName: node-474
status: {phase: Running, startTime: '2025-03-06T08:00:00Z'}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  nodeName: node-541
status: {phase: Running, startTime: '2025-03-07T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
  nodeName: node-541
status: {phase: Running, startTime: '2025-03-26T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  nodeName: node-541
status: {phase: Running, startTime: '2025-03-11T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  nodeName: node-541
status: {phase: Running, startTime: '2025-03-09T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 200M}
  nodeName: node-474
status: {phase: Running, startTime: '2025-03-20T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 200M}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 200M}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 1e9}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 200M}
  tolerations:
  - {key: dedicated, operator: Exists}
  - {key: old, operator: Exists, effect: NoSchedule}
  - {key: spot, value: a, effect: NoExecute}
  - {key: node.kubernetes.io/unschedulable}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 1e9}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 200M}
  tolerations:
  - {key: dedicated, operator: Exists}
  - {key: old, operator: Exists, effect: NoSchedule}
  - {key: spot, value: a, effect: NoExecute}
  - {key: node.kubernetes.io/unschedulable}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 1e9}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 200M}
  tolerations:
  - {key: dedicated, operator: Exists}
  - {key: old, operator: Exists, effect: NoSchedule}
  - {key: spot, value: a, effect: NoExecute}
  - {key: node.kubernetes.io/unschedulable}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  tolerations:
  - {key: old, value: a}
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoExecute}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  tolerations:
  - {key: old, value: a}
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoExecute}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  tolerations:
  - {key: old, value: a}
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoExecute}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-3
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  tolerations:
  - {key: old, value: a}
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoExecute}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 200M}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  tolerations:
  - {key: old, value: a}
  - {key: dedicated, operator: Exists}
  - {key: spot, operator: Exists}
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoExecute}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 200M}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  tolerations:
  - {key: old, value: a}
  - {key: dedicated, operator: Exists}
  - {key: spot, operator: Exists}
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoExecute}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 200M}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  tolerations:
  - {key: old, value: a}
  - {key: dedicated, operator: Exists}
  - {key: spot, operator: Exists}
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoExecute}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoSchedule}
