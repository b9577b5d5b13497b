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
  name: node-653
  labels: {kubernetes.io/hostname: node-653, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-972
  labels: {kubernetes.io/hostname: node-972, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-a}
spec:
  taints:
  - {key: spot, effect: NoSchedule}
  - {key: old, effect: PreferNoSchedule}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-299
  labels: {kubernetes.io/hostname: node-299, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-b}
spec:
  taints:
  - {key: old, effect: NoExecute}
  - {key: node.kubernetes.io/not-ready, effect: NoExecute, value: b}
  - {key: dedicated, effect: PreferNoSchedule, value: b}
  unschedulable: true
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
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
      - {name: VolumeRestrictions}
- schedulerName: no-prefilter-1
  plugins:
    preFilter:
      disabled:
      - {name: NodeAffinity}
- schedulerName: no-prescore-0
  plugins:
    preScore:
      disabled:
      - {name: NodeResourcesBalancedAllocation}
- schedulerName: no-prescore-1
  plugins:
    preScore:
      disabled:
      - {name: NodeAffinity}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {memory: 1Gi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 1Gi}
  nodeName: node-972
status: {phase: Running, startTime: '2025-03-12T08:00:00Z'}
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
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  nodeName: node-653
status: {phase: Running, startTime: '2025-03-20T08:00:01Z'}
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
    image: shop/web:2
    resources:
      limits: {memory: 1500Mi}
  nodeName: node-299
status: {phase: Running, startTime: '2025-03-25T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 200M}
  nodeName: node-653
status: {phase: Running, startTime: '2025-03-22T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 500m, memory: 1500Mi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 1500Mi}
  nodeName: node-653
status: {phase: Running, startTime: '2025-03-24T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 50m, memory: 1Gi}
    ports:
    - {containerPort: 80, protocol: UDP}
  hostNetwork: true
  nodeName: node-653
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 38
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: topology.kubernetes.io/zone
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values: [api]
        topologyKey: kubernetes.io/hostname
        namespaces: [lab, shop]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 16
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: NotIn
              values: [db]
          topologyKey: rack
          namespaces: [lab, shop]
      - weight: 5
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [api]
          topologyKey: topology.kubernetes.io/zone
status: {phase: Running, startTime: '2025-03-28T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 1e9}
    ports:
    - {containerPort: 443, protocol: TCP}
  hostNetwork: true
  schedulerName: no-prescore-0
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml'}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 100m, memory: 64Mi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-c]
  nodeSelector: {disk: hdd}
  schedulerName: no-prescore-0
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml'}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 100m, memory: 64Mi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-c]
  nodeSelector: {disk: hdd}
  schedulerName: no-prescore-0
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
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 200M}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 13
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
  nodeSelector: {disk: ssd}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
  schedulerName: no-prescore-0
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
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 200M}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 13
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
  nodeSelector: {disk: ssd}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
  schedulerName: no-prefilter-0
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
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 200M}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 13
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
  nodeSelector: {disk: ssd}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
  schedulerName: no-prescore-0
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  tolerations:
  - {key: dedicated, operator: Exists}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: cache}
    matchLabelKeys: [rev]
    minDomains: 5
  - maxSkew: 2
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: cache}
  schedulerName: no-prescore-0
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  tolerations:
  - {key: dedicated, operator: Exists}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: cache}
    matchLabelKeys: [rev]
    minDomains: 5
  - maxSkew: 2
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: cache}
  schedulerName: no-prefilter-1
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  tolerations:
  - {key: dedicated, operator: Exists}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: cache}
    matchLabelKeys: [rev]
    minDomains: 5
  - maxSkew: 2
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: cache}
  schedulerName: no-prefilter-1
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-3
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  tolerations:
  - {key: dedicated, operator: Exists}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: cache}
    matchLabelKeys: [rev]
    minDomains: 5
  - maxSkew: 2
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: cache}
  schedulerName: no-prefilter-1
