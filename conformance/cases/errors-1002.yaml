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
  name: node-372
  labels: {kubernetes.io/hostname: node-372, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-c}
spec:
  taints:
  - {key: old, effect: NoExecute, value: b}
  - {key: node.kubernetes.io/not-ready, effect: PreferNoSchedule, value: b}
  - {key: spot, effect: NoSchedule, value: b}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-891
  labels: {kubernetes.io/hostname: node-891, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-355
  labels: {kubernetes.io/hostname: node-355, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-227
  labels: {kubernetes.io/hostname: node-227, disk: hdd, gen: '5', rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-578
  labels: {kubernetes.io/hostname: node-578, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r2}
spec:
  taints:
  - {key: dedicated, effect: PreferNoSchedule, value: b}
  - {key: spot, effect: NoSchedule}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-868
  labels: {kubernetes.io/hostname: node-868, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-c}
spec:
  taints:
  - {key: node.kubernetes.io/not-ready, effect: PreferNoSchedule, value: a}
  - {key: spot, effect: PreferNoSchedule, value: b}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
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
- {schedulerName: default-scheduler}
- schedulerName: no-prefilter-0
  plugins:
    preFilter:
      disabled:
      - {name: NodeAffinity}
- schedulerName: no-prefilter-1
  plugins:
    preFilter:
      disabled:
      - {name: PodTopologySpread}
- schedulerName: no-prescore-0
  plugins:
    preScore:
      disabled:
      - {name: NodeResourcesFit}
- schedulerName: no-prescore-1
  plugins:
    preScore:
      disabled:
      - {name: TaintToleration}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 64Mi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: '1', memory: 1500Mi}
  nodeName: node-578
status: {phase: Running, startTime: '2025-03-26T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  tolerations:
  - {key: dedicated, effect: NoExecute}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values: [cache]
    nodeTaintsPolicy: Honor
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: api}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 35
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: topology.kubernetes.io/zone
          namespaces: [lab, shop]
      - weight: 79
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
          mismatchLabelKeys: [rev]
  schedulerName: no-prefilter-1
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  tolerations:
  - {key: dedicated, effect: NoExecute}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values: [cache]
    nodeTaintsPolicy: Honor
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: api}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 35
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: topology.kubernetes.io/zone
          namespaces: [lab, shop]
      - weight: 79
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
          mismatchLabelKeys: [rev]
  schedulerName: no-prefilter-0
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  tolerations:
  - {key: dedicated, effect: NoExecute}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values: [cache]
    nodeTaintsPolicy: Honor
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: api}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 35
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: topology.kubernetes.io/zone
          namespaces: [lab, shop]
      - weight: 79
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
          mismatchLabelKeys: [rev]
  schedulerName: no-prefilter-0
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
    image: reg.example:5000/ml:latest
    ports:
    - {containerPort: 443, protocol: TCP}
  - {name: c1, image: 'shop/web:2'}
  hostNetwork: true
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: kubernetes.io/hostname
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: kubernetes.io/hostname
        matchLabelKeys: [rev]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 21
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector: {}
      - weight: 37
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: topology.kubernetes.io/zone
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: topology.kubernetes.io/zone
        namespaceSelector: {}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 95
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector: {}
      - weight: 92
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: NotIn
              values: [api, web]
          topologyKey: topology.kubernetes.io/zone
          namespaces: [lab, shop]
  schedulerName: no-prefilter-1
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
    image: reg.example:5000/ml:latest
    ports:
    - {containerPort: 443, protocol: TCP}
  - {name: c1, image: 'shop/web:2'}
  hostNetwork: true
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: kubernetes.io/hostname
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: kubernetes.io/hostname
        matchLabelKeys: [rev]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 21
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector: {}
      - weight: 37
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: topology.kubernetes.io/zone
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: topology.kubernetes.io/zone
        namespaceSelector: {}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 95
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector: {}
      - weight: 92
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: NotIn
              values: [api, web]
          topologyKey: topology.kubernetes.io/zone
          namespaces: [lab, shop]
  schedulerName: default-scheduler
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
    image: reg.example:5000/ml:latest
    ports:
    - {containerPort: 443, protocol: TCP}
  - {name: c1, image: 'shop/web:2'}
  hostNetwork: true
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: kubernetes.io/hostname
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: kubernetes.io/hostname
        matchLabelKeys: [rev]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 21
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector: {}
      - weight: 37
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: topology.kubernetes.io/zone
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: topology.kubernetes.io/zone
        namespaceSelector: {}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 95
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector: {}
      - weight: 92
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: NotIn
              values: [api, web]
          topologyKey: topology.kubernetes.io/zone
          namespaces: [lab, shop]
  schedulerName: no-prescore-1
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  tolerations:
  - {key: dedicated, operator: Exists, effect: NoExecute}
  - {key: old, operator: Exists, effect: NoExecute}
  - {key: spot, operator: Exists, effect: NoSchedule}
  affinity:
    podAffinity: {}
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 11
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: rack
          mismatchLabelKeys: [rev]
      - weight: 87
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: topology.kubernetes.io/zone
  schedulerName: no-prefilter-0
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  tolerations:
  - {key: dedicated, operator: Exists, effect: NoExecute}
  - {key: old, operator: Exists, effect: NoExecute}
  - {key: spot, operator: Exists, effect: NoSchedule}
  affinity:
    podAffinity: {}
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 11
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: rack
          mismatchLabelKeys: [rev]
      - weight: 87
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: topology.kubernetes.io/zone
  schedulerName: no-prefilter-0
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: cache, rev: r2}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: new-3-0-set, uid: new-3-0-set, controller: true}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 500m, memory: 200M}
    ports:
    - {containerPort: 443, protocol: TCP}
  hostNetwork: true
  tolerations:
  - {key: dedicated, operator: Exists, effect: NoExecute}
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoExecute}
  - {key: old, effect: NoSchedule}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: gen
            operator: Gt
            values: ['5']
          - key: rack
            operator: NotIn
            values: [r1]
        - matchExpressions:
          - {key: rack, operator: DoesNotExist}
  schedulerName: no-prefilter-0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: new-3-0-set, namespace: shop}
spec:
  replicas: 0
  selector:
    matchLabels: {app: cache, rev: r2}
  template:
    metadata:
      labels: {app: cache, rev: r2}
    spec:
      containers:
      - {name: c, image: 'tiny:1'}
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
    image: shop/api
    resources:
      limits: {cpu: '0.25', memory: 1e9}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: '0.25', memory: 1e9}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - {key: rack, operator: DoesNotExist}
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
          - key: gen
            operator: Lt
            values: ['2']
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 90
        preference:
          matchExpressions:
          - {key: rack, operator: DoesNotExist}
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-a, zone-c]
      - weight: 68
        preference:
          matchFields:
          - key: metadata.name
            operator: In
            values: [node-891]
  nodeSelector: {disk: hdd}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: web}
    nodeAffinityPolicy: Ignore
  schedulerName: no-prefilter-1
