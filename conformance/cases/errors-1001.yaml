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
  name: node-045
  labels: {kubernetes.io/hostname: node-045, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-150
  labels: {kubernetes.io/hostname: node-150, disk: hdd, gen: '1', rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-752
  labels: {kubernetes.io/hostname: node-752, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-817
  labels: {kubernetes.io/hostname: node-817, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-130
  labels: {kubernetes.io/hostname: node-130, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-001
  labels: {kubernetes.io/hostname: node-001, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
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
      - {name: PodTopologySpread}
- schedulerName: no-prefilter-1
  plugins:
    preFilter:
      disabled:
      - {name: NodeVolumeLimits}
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
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
  - {name: c1, image: 'tiny:1'}
  nodeName: node-817
status: {phase: Running, startTime: '2025-03-15T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {memory: 0.5Gi}
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80, hostIP: 127.0.0.2}
  nodeName: node-045
status: {phase: Running, startTime: '2025-03-23T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  nodeName: node-817
  affinity:
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 54
        podAffinityTerm:
          labelSelector: {}
          topologyKey: rack
          mismatchLabelKeys: [rev]
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: kubernetes.io/hostname
        namespaces: [lab, shop]
        matchLabelKeys: [rev]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 31
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: topology.kubernetes.io/zone
status: {phase: Running, startTime: '2025-03-06T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  nodeName: node-817
status: {phase: Running, startTime: '2025-03-08T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 200M}
  - {name: c1, image: 'reg.example:5000/ml:latest'}
  nodeName: node-150
status: {phase: Running, startTime: '2025-03-02T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: '0.25', memory: 64Mi}
  nodeName: node-001
status: {phase: Running, startTime: '2025-03-11T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
    ports:
    - {containerPort: 80, protocol: UDP}
  hostNetwork: true
  nodeName: node-752
status: {phase: Running, startTime: '2025-03-18T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
    ports:
    - {containerPort: 443, protocol: TCP}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
  hostNetwork: true
  nodeName: node-752
status: {phase: Running, startTime: '2025-03-06T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  nodeName: node-752
status: {phase: Running, startTime: '2025-03-08T08:00:08Z'}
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
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 200M}
    ports:
    - {containerPort: 80, protocol: TCP}
  hostNetwork: true
  nodeName: node-752
status: {phase: Running, startTime: '2025-03-06T08:00:09Z'}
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
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  schedulerName: default-scheduler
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
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  schedulerName: no-prescore-0
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  schedulerName: default-scheduler
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 10
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: [many]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {memory: 1Gi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-b, zone-c]
        - matchExpressions:
          - key: gen
            operator: Lt
            values: ['2']
    podAffinity: {}
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: kubernetes.io/hostname
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 94
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: kubernetes.io/hostname
      - weight: 55
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: NotIn
              values: [api, db]
          topologyKey: topology.kubernetes.io/zone
  schedulerName: no-prescore-0
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {memory: 1Gi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-b, zone-c]
        - matchExpressions:
          - key: gen
            operator: Lt
            values: ['2']
    podAffinity: {}
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: kubernetes.io/hostname
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 94
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: kubernetes.io/hostname
      - weight: 55
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: NotIn
              values: [api, db]
          topologyKey: topology.kubernetes.io/zone
  schedulerName: no-prefilter-0
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {memory: 1Gi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-b, zone-c]
        - matchExpressions:
          - key: gen
            operator: Lt
            values: ['2']
    podAffinity: {}
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: kubernetes.io/hostname
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 94
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: kubernetes.io/hostname
      - weight: 55
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: NotIn
              values: [api, db]
          topologyKey: topology.kubernetes.io/zone
  schedulerName: no-prefilter-0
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 200M}
  schedulerName: no-prescore-0
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 200M}
  schedulerName: no-prefilter-0
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 200M}
  schedulerName: no-prescore-1
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-3
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 200M}
  schedulerName: no-prescore-0
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 1e9}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 32
        preference:
          matchFields:
          - key: metadata.name
            operator: In
            values: [node-001]
      - weight: 43
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-c]
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 23
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a]
  schedulerName: no-prefilter-1
