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
  name: node-330
  labels: {kubernetes.io/hostname: node-330, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-174
  labels: {kubernetes.io/hostname: node-174, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-037
  labels: {kubernetes.io/hostname: node-037, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-b, rack: r2}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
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
metadata: {name: cache, namespace: shop}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: cache}
status: {currentHealthy: 3, desiredHealthy: 1, expectedPods: 3, disruptionsAllowed: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 64Mi}
  nodeName: node-037
status: {phase: Running, startTime: '2025-03-03T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  nodeName: node-330
  priorityClassName: mid
status: {phase: Succeeded, startTime: '2025-03-21T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml'}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {memory: 0.5Gi}
  nodeName: node-174
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-14T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: lab
  labels: {app: web, rev: r1}
  deletionTimestamp: '2025-04-01T00:00:00Z'
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 500m}
  nodeName: node-174
  priorityClassName: mid
status:
  phase: Running
  startTime: '2025-03-02T08:00:03Z'
  conditions:
  - {type: DisruptionTarget, status: 'True', reason: PreemptionByScheduler}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: cache, rev: r1}
  deletionTimestamp: '2025-04-01T00:00:00Z'
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 500m, memory: 1500Mi}
    ports:
    - {containerPort: 443, protocol: UDP, hostPort: 443}
  nodeName: node-330
  priorityClassName: low
status:
  phase: Running
  startTime: '2025-03-07T08:00:04Z'
  conditions:
  - {type: DisruptionTarget, status: 'True', reason: EvictionByEvictionAPI}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: shop
  labels: {app: web, rev: r2}
  deletionTimestamp: '2025-04-01T00:00:00Z'
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 333m, memory: 200M}
    ports:
    - {containerPort: 443, protocol: UDP, hostPort: 443}
  nodeName: node-174
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-02T08:00:05Z'}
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
    image: shop/api
    resources:
      limits: {cpu: 100m, memory: 1500Mi}
  priorityClassName: low
status: {nominatedNodeName: node-174}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 1e9}
  priorityClassName: polite
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 1e9}
  priorityClassName: polite
status: {nominatedNodeName: node-330}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 1e9}
  priorityClassName: polite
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443, hostIP: 127.0.0.1}
  priorityClassName: low
  topologySpreadConstraints:
  - labelSelector:
      matchLabels: {app: web}
    topologyKey: kubernetes.io/hostname
    maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
status: {nominatedNodeName: node-330}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443, hostIP: 127.0.0.1}
  priorityClassName: low
  topologySpreadConstraints:
  - labelSelector:
      matchLabels: {app: web}
    topologyKey: kubernetes.io/hostname
    maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
status: {nominatedNodeName: node-174}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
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
  name: new-2-3
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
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
  name: new-3-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 333m, memory: 1e9}
  priorityClassName: mid
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: kubernetes.io/hostname
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 333m, memory: 1e9}
  priorityClassName: mid
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: kubernetes.io/hostname
status: {nominatedNodeName: node-174}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 333m, memory: 1e9}
  priorityClassName: mid
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: kubernetes.io/hostname
