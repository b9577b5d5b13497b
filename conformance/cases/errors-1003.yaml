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
  name: node-235
  labels: {kubernetes.io/hostname: node-235, disk: hdd, gen: '4', rack: r3}
spec:
  taints:
  - {key: node.kubernetes.io/not-ready, effect: NoExecute}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-882
  labels: {kubernetes.io/hostname: node-882, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-728
  labels: {kubernetes.io/hostname: node-728, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c, rack: r3}
spec:
  taints:
  - {key: old, effect: NoSchedule}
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
      - {name: NodeResourcesFit}
- schedulerName: no-prefilter-1
  plugins:
    preFilter:
      disabled:
      - {name: NodePorts}
- schedulerName: no-prescore-0
  plugins:
    preScore:
      disabled:
      - {name: NodeResourcesFit}
- schedulerName: no-prescore-1
  plugins:
    preScore:
      disabled:
      - {name: InterPodAffinity}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml'}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
  nodeName: node-882
status: {phase: Running, startTime: '2025-03-18T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
  nodeName: node-728
status: {phase: Running, startTime: '2025-03-28T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    ports:
    - {containerPort: 80, protocol: TCP}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  hostNetwork: true
  nodeName: node-728
status: {phase: Running, startTime: '2025-03-16T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 1e9}
  - name: c1
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 333m, memory: 1500Mi}
  nodeName: node-728
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 16
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [db]
          topologyKey: topology.kubernetes.io/zone
status: {phase: Running, startTime: '2025-03-02T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  - name: c1
    image: reg.example:5000/ml
    resources:
      limits: {cpu: '1', memory: 1e9}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 10
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: [many]
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values: [cache, web]
    nodeAffinityPolicy: Ignore
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values: [web, api]
  schedulerName: default-scheduler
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
    image: shop/web:2
    ports:
    - {containerPort: 80, protocol: UDP, hostPort: 80, hostIP: 127.0.0.2}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 64Mi}
  tolerations:
  - {key: old, value: a}
  - {key: dedicated, operator: Exists, effect: PreferNoSchedule}
  - {key: spot, effect: NoExecute}
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoExecute}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
    matchLabelKeys: [rev]
  schedulerName: no-prescore-1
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
    image: shop/web:2
    ports:
    - {containerPort: 80, protocol: UDP, hostPort: 80, hostIP: 127.0.0.2}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 64Mi}
  tolerations:
  - {key: old, value: a}
  - {key: dedicated, operator: Exists, effect: PreferNoSchedule}
  - {key: spot, effect: NoExecute}
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoExecute}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
    matchLabelKeys: [rev]
  schedulerName: no-prescore-1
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
    image: shop/web:2
    ports:
    - {containerPort: 80, protocol: UDP, hostPort: 80, hostIP: 127.0.0.2}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 64Mi}
  tolerations:
  - {key: old, value: a}
  - {key: dedicated, operator: Exists, effect: PreferNoSchedule}
  - {key: spot, effect: NoExecute}
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoExecute}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
    matchLabelKeys: [rev]
  schedulerName: no-prescore-0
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
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
    ports:
    - {containerPort: 443, protocol: UDP, hostPort: 443}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 1e9}
  schedulerName: no-prescore-0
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
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
    ports:
    - {containerPort: 443, protocol: UDP, hostPort: 443}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 1e9}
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
  name: new-3-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: 50m, memory: 1Gi}
    ports:
    - {containerPort: 443, protocol: UDP, hostPort: 443, hostIP: 127.0.0.2}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - {key: rack, operator: Exists}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 6
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['2']
      - weight: 29
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-c]
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 7
        preference:
          matchFields:
          - key: metadata.name
            operator: In
            values: [node-728]
  nodeSelector: {disk: ssd}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
  schedulerName: no-prescore-0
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
      limits: {cpu: 50m, memory: 1Gi}
    ports:
    - {containerPort: 443, protocol: UDP, hostPort: 443, hostIP: 127.0.0.2}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - {key: rack, operator: Exists}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 10
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: [many]
  nodeSelector: {disk: ssd}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
  schedulerName: default-scheduler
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
    image: tiny:1
    resources:
      limits: {cpu: 50m, memory: 1Gi}
    ports:
    - {containerPort: 443, protocol: UDP, hostPort: 443, hostIP: 127.0.0.2}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - {key: rack, operator: Exists}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 6
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['2']
      - weight: 29
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-c]
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 7
        preference:
          matchFields:
          - key: metadata.name
            operator: In
            values: [node-728]
  nodeSelector: {disk: ssd}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
  schedulerName: no-prefilter-0
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-3
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: 50m, memory: 1Gi}
    ports:
    - {containerPort: 443, protocol: UDP, hostPort: 443, hostIP: 127.0.0.2}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - {key: rack, operator: Exists}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 6
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['2']
      - weight: 29
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-c]
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 7
        preference:
          matchFields:
          - key: metadata.name
            operator: In
            values: [node-728]
  nodeSelector: {disk: ssd}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
  schedulerName: no-prescore-0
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
    image: shop/web:2
    resources:
      requests: {cpu: 333m}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 100m, memory: 1e9}
  tolerations:
  - {key: spot, value: a, effect: PreferNoSchedule}
  - {key: old, operator: Exists, effect: PreferNoSchedule}
  schedulerName: no-prescore-0
