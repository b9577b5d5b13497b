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
  name: node-665
  labels: {kubernetes.io/hostname: node-665, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-866
  labels: {kubernetes.io/hostname: node-866, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-059
  labels: {kubernetes.io/hostname: node-059, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-104
  labels: {kubernetes.io/hostname: node-104, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-134
  labels: {kubernetes.io/hostname: node-134, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-796
  labels: {kubernetes.io/hostname: node-796, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-180
  labels: {kubernetes.io/hostname: node-180, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-915
  labels: {kubernetes.io/hostname: node-915, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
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
metadata: {name: db, namespace: shop}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: db}
status: {currentHealthy: 3, desiredHealthy: 1, expectedPods: 3, disruptionsAllowed: 0}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: cache, namespace: shop}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: cache}
status: {currentHealthy: 3, desiredHealthy: 1, expectedPods: 3, disruptionsAllowed: 2}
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
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 1e9}
    ports:
    - {containerPort: 80, protocol: TCP}
  hostNetwork: true
  nodeName: node-059
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: kubernetes.io/hostname
        namespaceSelector: {}
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values: [api, db]
        topologyKey: topology.kubernetes.io/zone
        mismatchLabelKeys: [rev]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 9
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: topology.kubernetes.io/zone
      - weight: 93
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: NotIn
              values: [db, cache]
          topologyKey: rack
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-03T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  nodeName: node-059
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-07T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80, hostIP: 127.0.0.2}
  nodeName: node-915
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-01T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 1e9}
  nodeName: node-866
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-17T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: 333m, memory: 1500Mi}
  hostNetwork: true
  nodeName: node-915
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-04T08:00:04Z'}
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
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  nodeName: node-059
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-02T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: '1', memory: 1500Mi}
  nodeName: node-134
status: {phase: Running, startTime: '2025-03-07T08:00:06Z'}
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
      requests: {memory: 1Gi}
  nodeName: node-180
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-20T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: 333m, memory: 1500Mi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  nodeName: node-104
status: {phase: Running, startTime: '2025-03-02T08:00:08Z'}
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
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 64Mi}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443, hostIP: 127.0.0.1}
  nodeName: node-134
status: {phase: Running, startTime: '2025-03-04T08:00:09Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-10
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 1e9}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  nodeName: node-796
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: kubernetes.io/hostname
        namespaceSelector: {}
        matchLabelKeys: [rev]
      - labelSelector:
          matchLabels: {app: web}
        topologyKey: kubernetes.io/hostname
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 15
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: rack
          namespaces: [lab, shop]
          matchLabelKeys: [rev]
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-12T08:00:10Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-11
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  nodeName: node-665
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-14T08:00:11Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-12
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1e9}
  - {name: c1, image: 'shop/web:2'}
  nodeName: node-866
status: {phase: Failed, startTime: '2025-03-17T08:00:12Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-13
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: 1500m, memory: 0.5Gi}
  nodeName: node-180
status: {phase: Running, startTime: '2025-03-01T08:00:13Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-14
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 1e9}
  nodeName: node-866
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-25T08:00:14Z'}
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
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  nodeName: node-059
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-26T08:00:15Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-16
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 64Mi}
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80, hostIP: 127.0.0.1}
  nodeName: node-104
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-25T08:00:16Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-17
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: '1', memory: 1500Mi}
  nodeName: node-665
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-03T08:00:17Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-18
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 1e9}
  nodeName: node-059
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-05T08:00:18Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-19
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 200M}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443}
  nodeName: node-915
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-11T08:00:19Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-20
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {memory: 1500Mi}
  nodeName: node-059
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: kubernetes.io/hostname
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: kubernetes.io/hostname
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 85
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: kubernetes.io/hostname
  priorityClassName: high
status: {phase: Failed, startTime: '2025-03-04T08:00:20Z'}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 64Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  nodeName: node-915
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-28T08:00:21Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-22
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 500m}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  nodeName: node-180
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-17T08:00:22Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-23
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  nodeName: node-796
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-10T08:00:23Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-24
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  nodeName: node-104
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-21T08:00:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-25
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25'}
  nodeName: node-796
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-28T08:00:25Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-26
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
  nodeName: node-866
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-10T08:00:26Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-27
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  nodeName: node-866
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-01T08:00:27Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-28
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: shop/api}
  - name: c1
    image: shop/api:latest
    resources:
      limits: {cpu: '1', memory: 0.5Gi}
  nodeName: node-180
status: {phase: Running, startTime: '2025-03-13T08:00:28Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-29
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {memory: 1e9}
  nodeName: node-180
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-13T08:00:29Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-30
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
  nodeName: node-665
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-13T08:00:30Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-31
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {memory: 1e9}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  nodeName: node-866
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-20T08:00:31Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: db, rev: r2}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: new-0-0-set, uid: new-0-0-set, controller: true}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 1e9}
  priorityClassName: mid
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: new-0-0-set, namespace: shop}
spec:
  replicas: 0
  selector:
    matchLabels: {app: db, rev: r2}
  template:
    metadata:
      labels: {app: db, rev: r2}
    spec:
      containers:
      - {name: c, image: 'tiny:1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: db, rev: r2}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: new-0-0-set, uid: new-0-0-set, controller: true}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 1e9}
  priorityClassName: mid
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: shop
  labels: {app: db, rev: r2}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: new-0-0-set, uid: new-0-0-set, controller: true}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 1e9}
  priorityClassName: mid
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
    ports:
    - {containerPort: 80, protocol: UDP, hostPort: 80}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: kubernetes.io/hostname
        namespaceSelector: {}
  priorityClassName: polite
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
    ports:
    - {containerPort: 80, protocol: UDP, hostPort: 80}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: kubernetes.io/hostname
        namespaceSelector: {}
  priorityClassName: polite
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
    ports:
    - {containerPort: 80, protocol: UDP, hostPort: 80}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: kubernetes.io/hostname
        namespaceSelector: {}
  priorityClassName: polite
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: api, rev: r2}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: new-2-0-set, uid: new-2-0-set, controller: true}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '6', memory: 1Gi}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 19
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: kubernetes.io/hostname
          namespaces: [lab, shop]
          mismatchLabelKeys: [rev]
      - weight: 80
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: rack
    podAffinity: {}
  priorityClassName: mid
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: new-2-0-set, namespace: shop}
spec:
  replicas: 0
  selector:
    matchLabels: {app: api, rev: r2}
  template:
    metadata:
      labels: {app: api, rev: r2}
    spec:
      containers:
      - {name: c, image: 'tiny:1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: api, rev: r2}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: new-2-0-set, uid: new-2-0-set, controller: true}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '6', memory: 1Gi}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 19
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: kubernetes.io/hostname
          namespaces: [lab, shop]
          mismatchLabelKeys: [rev]
      - weight: 80
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: rack
    podAffinity: {}
  priorityClassName: mid
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: shop
  labels: {app: api, rev: r2}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: new-2-0-set, uid: new-2-0-set, controller: true}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '6', memory: 1Gi}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 19
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: kubernetes.io/hostname
          namespaces: [lab, shop]
          mismatchLabelKeys: [rev]
      - weight: 80
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: rack
    podAffinity: {}
  priorityClassName: mid
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-3
  namespace: shop
  labels: {app: api, rev: r2}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: new-2-0-set, uid: new-2-0-set, controller: true}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '6', memory: 1Gi}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 19
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: kubernetes.io/hostname
          namespaces: [lab, shop]
          mismatchLabelKeys: [rev]
      - weight: 80
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: rack
    podAffinity: {}
  priorityClassName: mid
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
    image: tiny:1
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 28
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [cache, web]
          topologyKey: kubernetes.io/hostname
          namespaceSelector:
            matchLabels: {team: research}
          matchLabelKeys: [rev]
      - weight: 58
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [api]
          topologyKey: rack
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: rack
  priorityClassName: low
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 28
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [cache, web]
          topologyKey: kubernetes.io/hostname
          namespaceSelector:
            matchLabels: {team: research}
          matchLabelKeys: [rev]
      - weight: 58
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [api]
          topologyKey: rack
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: rack
  priorityClassName: low
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 28
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [cache, web]
          topologyKey: kubernetes.io/hostname
          namespaceSelector:
            matchLabels: {team: research}
          matchLabelKeys: [rev]
      - weight: 58
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [api]
          topologyKey: rack
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: rack
  priorityClassName: low
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-3
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 28
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [cache, web]
          topologyKey: kubernetes.io/hostname
          namespaceSelector:
            matchLabels: {team: research}
          matchLabelKeys: [rev]
      - weight: 58
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [api]
          topologyKey: rack
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: rack
  priorityClassName: low
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '6', memory: 1Gi}
  - name: c1
    image: shop/web:2
    resources:
      limits: {cpu: 333m, memory: 200M}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: db}
    nodeTaintsPolicy: Honor
  priorityClassName: high
