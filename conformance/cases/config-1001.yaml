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
  name: node-676
  labels: {kubernetes.io/hostname: node-676, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-365
  labels: {kubernetes.io/hostname: node-365, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-234
  labels: {kubernetes.io/hostname: node-234, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-044
  labels: {kubernetes.io/hostname: node-044, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  selector: {app: web}
  ports:
  - {port: 80}
---
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    score:
      enabled:
      - {name: NodeResourcesBalancedAllocation, weight: 4}
  pluginConfig:
  - name: NodeResourcesFit
    args:
      scoringStrategy:
        type: LeastAllocated
        resources:
        - {name: cpu, weight: 1}
        - {name: memory, weight: 1}
        - {name: example.com/gpu, weight: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  resources:
    requests: {cpu: '2', memory: 1Gi}
  nodeName: node-365
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values: [cache, db]
        topologyKey: rack
        namespaceSelector: {}
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values: [cache, api]
        topologyKey: kubernetes.io/hostname
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 32
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: kubernetes.io/hostname
          namespaceSelector:
            matchLabels: {team: research}
      - weight: 77
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: kubernetes.io/hostname
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 33
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: rack
          namespaceSelector: {}
          mismatchLabelKeys: [rev]
status: {phase: Running, startTime: '2025-03-16T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 1500m, memory: 1e9}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 64Mi}
  nodeName: node-044
status: {phase: Running, startTime: '2025-03-04T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: '3', memory: 1Gi}
  initContainers:
  - name: i0
    image: shop/api:latest
    resources:
      limits: {cpu: '0.25', memory: 1Gi, ephemeral-storage: 20G}
  - name: i1
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 1e9}
  - name: i2
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  nodeName: node-676
  affinity:
    podAffinity: {}
status: {phase: Running, startTime: '2025-03-28T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  nodeName: node-365
status: {phase: Running, startTime: '2025-03-06T08:00:03Z'}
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
    image: shop/web:2
    resources:
      limits: {cpu: 500m}
  - name: c1
    image: shop/api:latest
    resources:
      limits: {cpu: 1500m, memory: 1Gi}
  nodeName: node-676
status: {phase: Running, startTime: '2025-03-07T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  nodeName: node-234
status: {phase: Running, startTime: '2025-03-26T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '3', memory: 1e9}
  initContainers:
  - name: i0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: '3'}
  - name: i1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
    restartPolicy: Always
  - name: i2
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 1Gi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values: [node-365]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 83
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 32
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-c, zone-a]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '3', memory: 1e9}
  initContainers:
  - name: i0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: '3'}
  - name: i1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
    restartPolicy: Always
  - name: i2
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 1Gi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values: [node-365]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 83
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 32
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-c, zone-a]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml'}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values: [node-365]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 40
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 23
        preference:
          matchExpressions:
          - {key: rack, operator: DoesNotExist}
          - key: rack
            operator: NotIn
            values: [r1]
  nodeSelector: {disk: hdd}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 1500m}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-a]
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 4
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['5']
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-a]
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
    image: shop/api
    resources:
      limits: {cpu: 1500m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 64Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 64Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-2
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 64Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-3
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 64Mi}
