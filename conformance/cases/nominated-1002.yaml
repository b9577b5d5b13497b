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
  name: node-867
  labels: {kubernetes.io/hostname: node-867, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-310
  labels: {kubernetes.io/hostname: node-310, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-423
  labels: {kubernetes.io/hostname: node-423, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m}
  nodeName: node-423
status: {phase: Running, startTime: '2025-03-16T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: db, rev: r2}
  deletionTimestamp: '2025-04-01T00:00:00Z'
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  nodeName: node-423
status:
  phase: Running
  startTime: '2025-03-08T08:00:01Z'
  conditions:
  - {type: DisruptionTarget, status: 'True', reason: PreemptionByScheduler}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 1e9}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 1e9}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443}
  nodeName: node-310
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-18T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: lab
  labels: {app: db, rev: r1}
  deletionTimestamp: '2025-04-01T00:00:00Z'
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 64Mi}
  nodeName: node-867
  priorityClassName: idle
status:
  phase: Running
  startTime: '2025-03-20T08:00:03Z'
  conditions:
  - {type: DisruptionTarget, status: 'True', reason: PreemptionByScheduler}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  nodeName: node-310
status: {phase: Running, startTime: '2025-03-15T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 200M}
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80}
  nodeName: node-423
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-18T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: shop
  labels: {app: db, rev: r1}
  deletionTimestamp: '2025-04-01T00:00:00Z'
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  nodeName: node-867
  priorityClassName: high
status:
  phase: Running
  startTime: '2025-03-20T08:00:06Z'
  conditions:
  - {type: DisruptionTarget, status: 'True', reason: PreemptionByScheduler}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 1e9}
  nodeName: node-867
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-06T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: api, rev: r2}
  deletionTimestamp: '2025-04-01T00:00:00Z'
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 200M}
  nodeName: node-310
  priorityClassName: mid
status:
  phase: Running
  startTime: '2025-03-20T08:00:08Z'
  conditions:
  - {type: DisruptionTarget, status: 'True', reason: PreemptionByScheduler}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-9
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 64Mi}
  nodeName: node-310
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-08T08:00:09Z'}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 64Mi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 64Mi}
  priorityClassName: low
  topologySpreadConstraints:
  - labelSelector:
      matchLabels: {app: api}
    topologyKey: kubernetes.io/hostname
    maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
status: {nominatedNodeName: node-310}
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
      requests: {cpu: 1800m, memory: 1Gi}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443, hostIP: 127.0.0.2}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  schedulingGates:
  - {name: example.com/quota}
  priorityClassName: polite
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: topology.kubernetes.io/zone
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    ports:
    - {containerPort: 443, protocol: UDP, hostPort: 443, hostIP: 127.0.0.2}
  priorityClassName: high
  topologySpreadConstraints:
  - labelSelector:
      matchLabels: {app: web}
    topologyKey: topology.kubernetes.io/zone
    maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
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
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  - name: c1
    image: shop/web:2
    resources:
      limits: {cpu: '1', memory: 200M}
    ports:
    - {containerPort: 80, protocol: UDP, hostPort: 80}
  priorityClassName: mid
status: {nominatedNodeName: node-423}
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
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  - name: c1
    image: shop/web:2
    resources:
      limits: {cpu: '1', memory: 200M}
    ports:
    - {containerPort: 80, protocol: UDP, hostPort: 80}
  priorityClassName: mid
status: {nominatedNodeName: node-867}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  - name: c1
    image: shop/web:2
    resources:
      limits: {cpu: '1', memory: 200M}
    ports:
    - {containerPort: 80, protocol: UDP, hostPort: 80}
  priorityClassName: mid
status: {nominatedNodeName: node-423}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443, hostIP: 127.0.0.1}
  priorityClassName: low
  topologySpreadConstraints:
  - labelSelector:
      matchLabels: {app: web}
    topologyKey: kubernetes.io/hostname
    maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
status: {nominatedNodeName: node-310}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443, hostIP: 127.0.0.1}
  priorityClassName: low
  topologySpreadConstraints:
  - labelSelector:
      matchLabels: {app: web}
    topologyKey: kubernetes.io/hostname
    maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: 1500m, memory: 1500Mi}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443, hostIP: 127.0.0.2}
  priorityClassName: low
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: topology.kubernetes.io/zone
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: 1500m, memory: 1500Mi}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443, hostIP: 127.0.0.2}
  priorityClassName: low
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: topology.kubernetes.io/zone
status: {nominatedNodeName: node-423}
