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
  name: node-206
  labels: {kubernetes.io/hostname: node-206, disk: hdd, gen: '2'}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-730
  labels: {kubernetes.io/hostname: node-730, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-017
  labels: {kubernetes.io/hostname: node-017, disk: hdd, gen: '6'}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-554
  labels: {kubernetes.io/hostname: node-554, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-731
  labels: {kubernetes.io/hostname: node-731, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-315
  labels: {kubernetes.io/hostname: node-315, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  selector: {app: web}
  ports:
  - {port: 80}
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
status: {currentHealthy: 3, desiredHealthy: 1, expectedPods: 3, disruptionsAllowed: 0}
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
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: db, namespace: shop}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: db}
status: {currentHealthy: 3, desiredHealthy: 1, expectedPods: 3, disruptionsAllowed: 2}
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
    image: shop/web:2
    resources:
      requests: {memory: 64Mi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 64Mi}
  nodeName: node-730
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-14T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 333m, memory: 1Gi}
  nodeName: node-730
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-19T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 64Mi}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443, hostIP: 127.0.0.2}
  nodeName: node-206
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 4
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-09T08:00:02Z'}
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
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 1e9}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443}
  nodeName: node-731
status: {phase: Running, startTime: '2025-03-20T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 333m, memory: 1e9}
  nodeName: node-731
  priorityClassName: low
status: {phase: Failed, startTime: '2025-03-05T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
    ports:
    - {containerPort: 80, protocol: UDP, hostPort: 80}
  nodeName: node-315
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-23T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
  nodeName: node-554
status: {phase: Running, startTime: '2025-03-06T08:00:06Z'}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
  nodeName: node-206
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-08T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 1e9}
    ports:
    - {containerPort: 443, protocol: UDP}
  hostNetwork: true
  nodeName: node-730
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-06T08:00:08Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-9
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 50m, memory: 1e9}
  nodeName: node-731
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector: {}
        topologyKey: kubernetes.io/hostname
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 73
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [web]
          topologyKey: topology.kubernetes.io/zone
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-24T08:00:09Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-10
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 200M}
  nodeName: node-206
  affinity:
    podAntiAffinity: {}
status: {phase: Running, startTime: '2025-03-04T08:00:10Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-11
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: 100m, memory: 1Gi}
  nodeName: node-731
status: {phase: Running, startTime: '2025-03-23T08:00:11Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-12
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {memory: 1500Mi}
  nodeName: node-731
status: {phase: Running, startTime: '2025-03-24T08:00:12Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-13
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1'}
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80}
  nodeName: node-731
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-12T08:00:13Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-14
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  nodeName: node-315
status: {phase: Running, startTime: '2025-03-16T08:00:14Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-15
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80, hostIP: 127.0.0.2}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 200M}
  nodeName: node-017
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-08T08:00:15Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-16
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m}
  nodeName: node-017
status: {phase: Running, startTime: '2025-03-17T08:00:16Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-17
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: '1', memory: 1Gi}
  - name: c1
    image: shop/web:2
    resources:
      limits: {cpu: '1', memory: 1Gi}
  nodeName: node-315
status: {phase: Succeeded, startTime: '2025-03-16T08:00:17Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-18
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 200M}
  nodeName: node-206
status: {phase: Running, startTime: '2025-03-09T08:00:18Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-19
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  nodeName: node-731
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-23T08:00:19Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-20
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
  nodeName: node-731
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-19T08:00:20Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-21
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
    ports:
    - {containerPort: 80, protocol: UDP, hostPort: 80, hostIP: 127.0.0.2}
  - name: c1
    image: shop/web:2
    resources:
      limits: {cpu: 100m, memory: 64Mi}
  nodeName: node-730
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-10T08:00:21Z'}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
    ports:
    - {containerPort: 443, protocol: TCP}
  hostNetwork: true
  priorityClassName: high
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
    ports:
    - {containerPort: 443, protocol: TCP}
  hostNetwork: true
  priorityClassName: high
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
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 200M}
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80, hostIP: 127.0.0.1}
  priorityClassName: high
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
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 200M}
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80, hostIP: 127.0.0.1}
  priorityClassName: high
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
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 200M}
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80, hostIP: 127.0.0.1}
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-3
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 200M}
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80, hostIP: 127.0.0.1}
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '3', memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 200M}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: cache}
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: cache}
    nodeAffinityPolicy: Ignore
  priorityClassName: low
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '3', memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 200M}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: cache}
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: cache}
    nodeAffinityPolicy: Ignore
  priorityClassName: low
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '3', memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 200M}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: cache}
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: cache}
    nodeAffinityPolicy: Ignore
  priorityClassName: low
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
      requests: {cpu: '6', memory: 1Gi}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: api}
  - maxSkew: 3
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values: [db, api]
  priorityClassName: mid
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
      requests: {cpu: '6', memory: 1Gi}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: api}
  - maxSkew: 3
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values: [db, api]
  priorityClassName: mid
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
      limits: {cpu: 500m, memory: 64Mi}
  affinity:
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 52
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: rack
          namespaceSelector: {}
          mismatchLabelKeys: [rev]
      - weight: 8
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: rack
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
  - {name: c0, image: 'shop/web:2'}
  - name: c1
    image: shop/api:latest
    resources:
      limits: {cpu: 500m, memory: 64Mi}
  affinity:
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 52
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: rack
          namespaceSelector: {}
          mismatchLabelKeys: [rev]
      - weight: 8
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: rack
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: api}
  priorityClassName: low
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: api}
  priorityClassName: low
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-2
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: api}
  priorityClassName: low
