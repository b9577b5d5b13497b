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
  name: node-059
  labels: {kubernetes.io/hostname: node-059, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-422
  labels: {kubernetes.io/hostname: node-422, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-666
  labels: {kubernetes.io/hostname: node-666, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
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
metadata: {name: db, namespace: shop}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: db}
status: {currentHealthy: 3, desiredHealthy: 1, expectedPods: 3, disruptionsAllowed: 0}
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
      limits: {cpu: 500m, memory: 0.5Gi}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443}
  nodeName: node-059
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-16T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: lab
  labels: {app: api, rev: r2}
  deletionTimestamp: '2025-04-01T00:00:00Z'
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: 1500m, memory: 1e9}
  nodeName: node-666
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-10T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 333m, memory: 0.5Gi}
  nodeName: node-059
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-11T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: '1', memory: 200M}
    ports:
    - {containerPort: 80, protocol: TCP}
  hostNetwork: true
  nodeName: node-666
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-11T08:00:03Z'}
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 200M}
  nodeName: node-059
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-18T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  nodeName: node-059
status: {phase: Running, startTime: '2025-03-17T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: shop
  labels: {app: db, rev: r2}
  deletionTimestamp: '2025-04-01T00:00:00Z'
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
  nodeName: node-666
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-02T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  nodeName: node-059
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-25T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443, hostIP: 127.0.0.2}
  priorityClassName: high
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
  name: new-0-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443, hostIP: 127.0.0.2}
  priorityClassName: high
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: topology.kubernetes.io/zone
status: {nominatedNodeName: node-666}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443, hostIP: 127.0.0.2}
  priorityClassName: high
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
  name: new-1-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 64Mi}
    ports:
    - {containerPort: 80, protocol: TCP}
  hostNetwork: true
  priorityClassName: high
  topologySpreadConstraints:
  - labelSelector:
      matchLabels: {app: web}
    topologyKey: kubernetes.io/hostname
    maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
status: {nominatedNodeName: node-422}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 64Mi}
    ports:
    - {containerPort: 80, protocol: TCP}
  hostNetwork: true
  priorityClassName: high
  topologySpreadConstraints:
  - labelSelector:
      matchLabels: {app: web}
    topologyKey: kubernetes.io/hostname
    maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
status: {nominatedNodeName: node-666}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 1500Mi}
  priorityClassName: high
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
    image: shop/api:latest
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
  priorityClassName: high
  topologySpreadConstraints:
  - labelSelector:
      matchLabels: {app: web}
    topologyKey: kubernetes.io/hostname
    maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
status: {nominatedNodeName: node-422}
