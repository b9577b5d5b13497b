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
  name: node-437
  labels: {kubernetes.io/hostname: node-437, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-367
  labels: {kubernetes.io/hostname: node-367, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-209
  labels: {kubernetes.io/hostname: node-209, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c, rack: r2}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-008
  labels: {kubernetes.io/hostname: node-008, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: idle}
value: -5
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: low}
value: 100
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: mid}
value: 500
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: polite}
value: 800
preemptionPolicy: Never
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: shop}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: web}
status: {currentHealthy: 3, desiredHealthy: 1, expectedPods: 3, disruptionsAllowed: 2}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: api, namespace: shop}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: api}
status: {currentHealthy: 3, desiredHealthy: 1, expectedPods: 3, disruptionsAllowed: 0}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: web, rev: r2}
  deletionTimestamp: '2025-04-01T00:00:00Z'
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: 100m, memory: 1e9}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
  nodeName: node-008
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-03T08:00:00Z'}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 200M}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443, hostIP: 127.0.0.2}
  nodeName: node-437
status: {phase: Running, startTime: '2025-03-26T08:00:01Z'}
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
      requests: {cpu: '1', memory: 64Mi}
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80, hostIP: 127.0.0.2}
  nodeName: node-008
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-24T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 1Gi}
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80}
  nodeName: node-437
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-20T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
    ports:
    - {containerPort: 443, protocol: TCP}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 64Mi}
  hostNetwork: true
  nodeName: node-209
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-03T08:00:04Z'}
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
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 1Gi}
  nodeName: node-008
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-01T08:00:05Z'}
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
    image: tiny:1
    resources:
      requests: {memory: 1Gi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  priorityClassName: polite
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 64Mi}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443}
  priorityClassName: mid
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 64Mi}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443}
  priorityClassName: mid
status: {nominatedNodeName: node-437}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 64Mi}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443}
  priorityClassName: mid
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-3
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 64Mi}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443}
  priorityClassName: mid
status: {nominatedNodeName: node-gone}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '3', memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  priorityClassName: high
  topologySpreadConstraints:
  - labelSelector:
      matchLabels: {app: api}
    topologyKey: topology.kubernetes.io/zone
    maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
status: {nominatedNodeName: node-209}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  - name: c1
    image: shop/web:2
    resources:
      requests: {memory: 200M}
  priorityClassName: high
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: kubernetes.io/hostname
status: {nominatedNodeName: node-367}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  - name: c1
    image: shop/web:2
    resources:
      requests: {memory: 200M}
  priorityClassName: high
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: kubernetes.io/hostname
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '6', memory: 1Gi}
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '6', memory: 1Gi}
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '6', memory: 1Gi}
  priorityClassName: high
