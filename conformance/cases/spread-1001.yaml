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
  name: node-294
  labels: {kubernetes.io/hostname: node-294, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r2}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-656
  labels: {kubernetes.io/hostname: node-656, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-379
  labels: {kubernetes.io/hostname: node-379, disk: hdd, gen: '3', rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-315
  labels: {kubernetes.io/hostname: node-315, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-b}
spec:
  taints:
  - {key: spot, effect: NoExecute}
  - {key: old, effect: PreferNoSchedule, value: b}
  - {key: node.kubernetes.io/not-ready, effect: PreferNoSchedule, value: b}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-325
  labels: {kubernetes.io/hostname: node-325, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-767
  labels: {kubernetes.io/hostname: node-767, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r2}
spec:
  taints:
  - {key: old, effect: NoExecute, value: a}
  - {key: node.kubernetes.io/not-ready, effect: NoSchedule, value: a}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-701
  labels: {kubernetes.io/hostname: node-701, disk: ssd, gen: '4'}
spec:
  taints:
  - {key: node.kubernetes.io/not-ready, effect: NoSchedule, value: b}
  - {key: old, effect: PreferNoSchedule}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-306
  labels: {kubernetes.io/hostname: node-306, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-b}
spec:
  taints:
  - {key: spot, effect: PreferNoSchedule}
  - {key: dedicated, effect: NoSchedule, value: b}
  - {key: node.kubernetes.io/not-ready, effect: NoExecute, value: a}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  selector: {app: web}
  ports:
  - {port: 80}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml'}
  nodeName: node-379
status: {phase: Running, startTime: '2025-03-25T08:00:00Z'}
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
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 0.5Gi}
  nodeName: node-315
status: {phase: Running, startTime: '2025-03-25T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 1e9}
  nodeName: node-379
status: {phase: Running, startTime: '2025-03-21T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: shop/api}
  nodeName: node-306
status: {phase: Running, startTime: '2025-03-12T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  nodeName: node-325
status: {phase: Running, startTime: '2025-03-28T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 1e9}
  nodeName: node-306
status: {phase: Running, startTime: '2025-03-06T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  nodeName: node-656
status: {phase: Succeeded, startTime: '2025-03-06T08:00:06Z'}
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
    image: shop/api
    resources:
      limits: {memory: 0.5Gi}
  nodeName: node-767
status: {phase: Running, startTime: '2025-03-13T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  - name: c1
    image: shop/web:2
    resources:
      limits: {cpu: 333m, memory: 1e9}
  nodeName: node-294
status: {phase: Failed, startTime: '2025-03-01T08:00:08Z'}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 1e9}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 200M}
  nodeName: node-315
status: {phase: Running, startTime: '2025-03-21T08:00:09Z'}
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
    image: shop/api:latest
    resources:
      limits: {cpu: 50m, memory: 0.5Gi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 200M}
  tolerations:
  - {key: dedicated, value: a, effect: NoExecute}
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoExecute}
  - {key: spot, value: a}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values: [node-325]
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
          - {key: rack, operator: Exists}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 82
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['5']
      - weight: 76
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['2']
          - key: rack
            operator: NotIn
            values: [r1]
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: cache}
    nodeAffinityPolicy: Ignore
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
    image: shop/api:latest
    resources:
      limits: {cpu: 50m, memory: 0.5Gi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 200M}
  tolerations:
  - {key: dedicated, value: a, effect: NoExecute}
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoExecute}
  - {key: spot, value: a}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values: [node-325]
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
          - {key: rack, operator: Exists}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 82
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['5']
      - weight: 76
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['2']
          - key: rack
            operator: NotIn
            values: [r1]
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: cache}
    nodeAffinityPolicy: Ignore
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 50m, memory: 0.5Gi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 200M}
  tolerations:
  - {key: dedicated, value: a, effect: NoExecute}
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoExecute}
  - {key: spot, value: a}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values: [node-325]
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
          - {key: rack, operator: Exists}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 82
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['5']
      - weight: 76
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['2']
          - key: rack
            operator: NotIn
            values: [r1]
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: cache}
    nodeAffinityPolicy: Ignore
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 1e9}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector: {}
    nodeTaintsPolicy: Honor
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: cache}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 1e9}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 333m}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: api}
    nodeAffinityPolicy: Ignore
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 1e9}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 333m}
  topologySpreadConstraints:
  - maxSkew: 3
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: api}
    nodeAffinityPolicy: Ignore
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: api, rev: r1}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: new-3-0-set, uid: new-3-0-set, controller: true}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  - name: c1
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 1500m, memory: 1Gi}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 55
        preference:
          matchFields:
          - key: metadata.name
            operator: In
            values: [node-306]
      - weight: 62
        preference:
          matchExpressions:
          - {key: rack, operator: DoesNotExist}
      - weight: 96
        preference:
          matchExpressions:
          - {key: rack, operator: DoesNotExist}
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-b]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: new-3-0-set, namespace: shop}
spec:
  replicas: 0
  selector:
    matchLabels: {app: api, rev: r1}
  template:
    metadata:
      labels: {app: api, rev: r1}
    spec:
      containers:
      - {name: c, image: 'tiny:1'}
