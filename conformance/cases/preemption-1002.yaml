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
  name: node-905
  labels: {kubernetes.io/hostname: node-905, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-712
  labels: {kubernetes.io/hostname: node-712, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-261
  labels: {kubernetes.io/hostname: node-261, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-873
  labels: {kubernetes.io/hostname: node-873, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-634
  labels: {kubernetes.io/hostname: node-634, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-239
  labels: {kubernetes.io/hostname: node-239, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-032
  labels: {kubernetes.io/hostname: node-032, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-853
  labels: {kubernetes.io/hostname: node-853, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-b, rack: r2}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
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
metadata: {name: api, namespace: shop}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: api}
status: {currentHealthy: 3, desiredHealthy: 1, expectedPods: 3, disruptionsAllowed: 0}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 1e9}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443}
  nodeName: node-853
status: {phase: Running, startTime: '2025-03-14T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 200M}
  nodeName: node-905
  priorityClassName: mid
status: {phase: Failed, startTime: '2025-03-07T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 500m, memory: 1e9}
  - name: c1
    image: shop/api:latest
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80}
  nodeName: node-853
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-04T08:00:02Z'}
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
      requests: {cpu: 50m, memory: 1e9}
  nodeName: node-261
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-03T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 200M}
  nodeName: node-853
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-16T08:00:04Z'}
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
    image: reg.example:5000/ml
    resources:
      requests: {memory: 1Gi}
    ports:
    - {containerPort: 80, protocol: UDP}
  hostNetwork: true
  nodeName: node-712
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-28T08:00:05Z'}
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
    image: tiny:1
    resources:
      requests: {memory: 64Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 100m}
  nodeName: node-634
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-02T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 333m}
  nodeName: node-905
status: {phase: Running, startTime: '2025-03-14T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  nodeName: node-712
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-03T08:00:08Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-9
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 1e9}
  nodeName: node-634
  priorityClassName: mid
status: {phase: Running, startTime: '2025-03-18T08:00:09Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-10
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  - {name: c1, image: shop/api}
  nodeName: node-853
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-13T08:00:10Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-11
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  nodeName: node-712
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-04T08:00:11Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-12
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  nodeName: node-261
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-26T08:00:12Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-13
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: '1', memory: 0.5Gi}
    ports:
    - {containerPort: 80, protocol: TCP}
  hostNetwork: true
  nodeName: node-634
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-02T08:00:13Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-14
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: 100m, memory: 1500Mi}
  nodeName: node-261
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: kubernetes.io/hostname
        namespaces: [lab, shop]
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: rack
        mismatchLabelKeys: [rev]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 32
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: kubernetes.io/hostname
          namespaceSelector:
            matchLabels: {team: research}
          mismatchLabelKeys: [rev]
      - weight: 22
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: kubernetes.io/hostname
          namespaces: [lab, shop]
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: kubernetes.io/hostname
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 57
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: kubernetes.io/hostname
status: {phase: Running, startTime: '2025-03-15T08:00:14Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-15
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 200M}
  nodeName: node-853
status: {phase: Running, startTime: '2025-03-02T08:00:15Z'}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 64Mi}
  nodeName: node-905
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-12T08:00:16Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-17
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 1500Mi}
  nodeName: node-032
status: {phase: Running, startTime: '2025-03-02T08:00:17Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-18
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 1e9}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443}
  nodeName: node-873
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-03T08:00:18Z'}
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 64Mi}
  nodeName: node-634
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-20T08:00:19Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-20
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m}
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80, hostIP: 127.0.0.1}
  nodeName: node-905
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-22T08:00:20Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-21
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: 50m, memory: 0.5Gi}
  nodeName: node-239
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-19T08:00:21Z'}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 100m}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  nodeName: node-905
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-26T08:00:22Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-23
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 50m}
  nodeName: node-905
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-21T08:00:23Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-24
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 64Mi}
    ports:
    - {containerPort: 443, protocol: TCP}
  hostNetwork: true
  nodeName: node-712
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-15T08:00:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-25
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 64Mi}
  nodeName: node-634
status: {phase: Running, startTime: '2025-03-01T08:00:25Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-26
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  - name: c1
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 500m, memory: 64Mi}
  nodeName: node-853
status: {phase: Running, startTime: '2025-03-11T08:00:26Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-27
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml'}
  nodeName: node-239
  priorityClassName: low
status: {phase: Running, startTime: '2025-03-03T08:00:27Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-28
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  nodeName: node-634
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-23T08:00:28Z'}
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
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 333m, memory: 1Gi}
  nodeName: node-239
  priorityClassName: high
status: {phase: Running, startTime: '2025-03-14T08:00:29Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-30
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  nodeName: node-905
  priorityClassName: idle
status: {phase: Running, startTime: '2025-03-20T08:00:30Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-31
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: shop/api}
  nodeName: node-712
  priorityClassName: high
status: {phase: Succeeded, startTime: '2025-03-25T08:00:31Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 200M}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: NotIn
            values: [api, web]
        topologyKey: kubernetes.io/hostname
        matchLabelKeys: [rev]
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: rack
        namespaces: [lab, shop]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 70
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: rack
          mismatchLabelKeys: [rev]
      - weight: 83
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: rack
          mismatchLabelKeys: [rev]
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 36
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: kubernetes.io/hostname
      - weight: 49
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchExpressions:
      - key: app
        operator: NotIn
        values: [web, db]
    nodeTaintsPolicy: Honor
  priorityClassName: mid
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 200M}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: NotIn
            values: [api, web]
        topologyKey: kubernetes.io/hostname
        matchLabelKeys: [rev]
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: rack
        namespaces: [lab, shop]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 70
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: rack
          mismatchLabelKeys: [rev]
      - weight: 83
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: rack
          mismatchLabelKeys: [rev]
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 36
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: kubernetes.io/hostname
      - weight: 49
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchExpressions:
      - key: app
        operator: NotIn
        values: [web, db]
    nodeTaintsPolicy: Honor
  priorityClassName: mid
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
    image: shop/api
    resources:
      limits: {memory: 1Gi}
  priorityClassName: high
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
    image: shop/api
    resources:
      limits: {memory: 1Gi}
  priorityClassName: high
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
    image: shop/api:latest
    resources:
      requests: {cpu: 1800m, memory: 1Gi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  topologySpreadConstraints:
  - maxSkew: 2
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: cache}
  priorityClassName: polite
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 200M}
    ports:
    - {containerPort: 443, protocol: UDP, hostPort: 443, hostIP: 127.0.0.2}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
    matchLabelKeys: [rev]
  priorityClassName: polite
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 200M}
    ports:
    - {containerPort: 443, protocol: UDP, hostPort: 443, hostIP: 127.0.0.2}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
    matchLabelKeys: [rev]
  priorityClassName: polite
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 200M}
    ports:
    - {containerPort: 443, protocol: UDP, hostPort: 443, hostIP: 127.0.0.2}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
    matchLabelKeys: [rev]
  priorityClassName: polite
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-3
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 200M}
    ports:
    - {containerPort: 443, protocol: UDP, hostPort: 443, hostIP: 127.0.0.2}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
    matchLabelKeys: [rev]
  priorityClassName: polite
