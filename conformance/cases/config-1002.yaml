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
  name: node-002
  labels: {kubernetes.io/hostname: node-002, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-842
  labels: {kubernetes.io/hostname: node-842, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r2}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-736
  labels: {kubernetes.io/hostname: node-736, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-c, rack: r2}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-075
  labels: {kubernetes.io/hostname: node-075, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '3'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '3'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-398
  labels: {kubernetes.io/hostname: node-398, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-458
  labels: {kubernetes.io/hostname: node-458, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '3', example.com/gpu: '4', hugepages-2Mi: '0'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '3', example.com/gpu: '4', hugepages-2Mi: '0'}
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
  plugins: {}
  pluginConfig:
  - name: NodeResourcesBalancedAllocation
    args:
      resources:
      - {name: cpu, weight: 1}
      - {name: memory, weight: 1}
      - {name: example.com/gpu, weight: 1}
  - name: PodTopologySpread
    args:
      defaultingType: List
      defaultConstraints:
      - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule}
  - name: InterPodAffinity
    args: {hardPodAffinityWeight: 22, ignorePreferredTermsOfExistingPods: false}
  - name: NodeResourcesFit
    args:
      scoringStrategy:
        type: MostAllocated
        resources:
        - {name: cpu, weight: 3}
        - {name: example.com/gpu, weight: 3}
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
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 1Gi, ephemeral-storage: 1Gi}
  - name: c1
    image: shop/web:2
    resources:
      limits: {cpu: 333m, memory: 0.5Gi}
  nodeName: node-736
status: {phase: Failed, startTime: '2025-03-27T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 200M}
  nodeName: node-075
status: {phase: Running, startTime: '2025-03-27T08:00:01Z'}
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
    resources:
      requests: {cpu: '1', memory: 64Mi}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchExpressions:
      - key: app
        operator: NotIn
        values: [db]
    nodeTaintsPolicy: Honor
    matchLabelKeys: [rev]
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
    resources:
      requests: {cpu: '1', memory: 64Mi}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchExpressions:
      - key: app
        operator: NotIn
        values: [db]
    nodeTaintsPolicy: Honor
    matchLabelKeys: [rev]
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
    resources:
      requests: {cpu: '1', memory: 64Mi}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchExpressions:
      - key: app
        operator: NotIn
        values: [db]
    nodeTaintsPolicy: Honor
    matchLabelKeys: [rev]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: shop/api}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: gen
            operator: Lt
            values: ['4']
          - {key: rack, operator: DoesNotExist}
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-c, zone-b]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 86
        preference:
          matchFields:
          - key: metadata.name
            operator: NotIn
            values: [node-842]
      - weight: 58
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: shop/api}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: gen
            operator: Lt
            values: ['4']
          - {key: rack, operator: DoesNotExist}
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-c, zone-b]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 86
        preference:
          matchFields:
          - key: metadata.name
            operator: NotIn
            values: [node-842]
      - weight: 58
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 200M}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: rack
        namespaces: [lab, shop]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 79
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [api]
          topologyKey: kubernetes.io/hostname
          namespaceSelector: {}
      - weight: 13
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: topology.kubernetes.io/zone
          namespaces: [lab, shop]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 200M}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: rack
        namespaces: [lab, shop]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 79
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [api]
          topologyKey: kubernetes.io/hostname
          namespaceSelector: {}
      - weight: 13
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: topology.kubernetes.io/zone
          namespaces: [lab, shop]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 200M}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: rack
        namespaces: [lab, shop]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 79
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [api]
          topologyKey: kubernetes.io/hostname
          namespaceSelector: {}
      - weight: 13
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: topology.kubernetes.io/zone
          namespaces: [lab, shop]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-3
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 200M}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: rack
        namespaces: [lab, shop]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 79
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [api]
          topologyKey: kubernetes.io/hostname
          namespaceSelector: {}
      - weight: 13
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: topology.kubernetes.io/zone
          namespaces: [lab, shop]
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
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: '3'}
      limits: {example.com/gpu: '1'}
  affinity:
    nodeAffinity: {}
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
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: '3'}
      limits: {example.com/gpu: '1'}
  affinity:
    nodeAffinity: {}
