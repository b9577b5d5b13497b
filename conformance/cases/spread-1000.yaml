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
  name: node-460
  labels: {kubernetes.io/hostname: node-460, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-933
  labels: {kubernetes.io/hostname: node-933, disk: hdd, gen: '6', rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-142
  labels: {kubernetes.io/hostname: node-142, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-a}
spec:
  taints:
  - {key: spot, effect: PreferNoSchedule, value: b}
  - {key: old, effect: PreferNoSchedule, value: b}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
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
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 200M}
  nodeName: node-142
status: {phase: Failed, startTime: '2025-03-18T08:00:00Z'}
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
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 1Gi}
  - {name: c1, image: 'tiny:1'}
  nodeName: node-460
status: {phase: Running, startTime: '2025-03-21T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: '1', memory: 64Mi}
  nodeName: node-933
status: {phase: Running, startTime: '2025-03-02T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 100m, memory: 0.5Gi}
  nodeName: node-142
status: {phase: Running, startTime: '2025-03-27T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: cache, rev: r1}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: new-1-0-set, uid: new-1-0-set, controller: true}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 64Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {memory: 1Gi}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: PreferNoSchedule}
  - {key: old, value: a, effect: NoSchedule}
  - {key: spot}
  - {key: dedicated, operator: Exists, effect: NoSchedule}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: new-1-0-set, namespace: shop}
spec:
  replicas: 0
  selector:
    matchLabels: {app: cache, rev: r1}
  template:
    metadata:
      labels: {app: cache, rev: r1}
    spec:
      containers:
      - {name: c, image: 'tiny:1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: cache, rev: r1}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: new-1-0-set, uid: new-1-0-set, controller: true}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 64Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {memory: 1Gi}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: PreferNoSchedule}
  - {key: old, value: a, effect: NoSchedule}
  - {key: spot}
  - {key: dedicated, operator: Exists, effect: NoSchedule}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: cache, rev: r1}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: new-1-0-set, uid: new-1-0-set, controller: true}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 64Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {memory: 1Gi}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: PreferNoSchedule}
  - {key: old, value: a, effect: NoSchedule}
  - {key: spot}
  - {key: dedicated, operator: Exists, effect: NoSchedule}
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
    image: shop/web:2
    resources:
      limits: {cpu: '1', memory: 0.5Gi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 200M}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: web}
    matchLabelKeys: [rev]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
  nodeSelector: {disk: ssd}
  topologySpreadConstraints:
  - maxSkew: 2
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values: [api, db]
    matchLabelKeys: [rev]
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: web}
    matchLabelKeys: [rev]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
  nodeSelector: {disk: ssd}
  topologySpreadConstraints:
  - maxSkew: 2
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values: [api, db]
    matchLabelKeys: [rev]
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: web}
    matchLabelKeys: [rev]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
  nodeSelector: {disk: ssd}
  topologySpreadConstraints:
  - maxSkew: 2
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values: [api, db]
    matchLabelKeys: [rev]
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: web}
    matchLabelKeys: [rev]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-3
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
  nodeSelector: {disk: ssd}
  topologySpreadConstraints:
  - maxSkew: 2
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values: [api, db]
    matchLabelKeys: [rev]
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: web}
    matchLabelKeys: [rev]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  topologySpreadConstraints:
  - maxSkew: 2
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
    nodeTaintsPolicy: Honor
    matchLabelKeys: [rev]
  - maxSkew: 2
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: web}
    nodeTaintsPolicy: Honor
    minDomains: 5
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  topologySpreadConstraints:
  - maxSkew: 2
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
    nodeTaintsPolicy: Honor
    matchLabelKeys: [rev]
  - maxSkew: 2
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: web}
    nodeTaintsPolicy: Honor
    minDomains: 5
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-2
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  topologySpreadConstraints:
  - maxSkew: 2
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
    nodeTaintsPolicy: Honor
    matchLabelKeys: [rev]
  - maxSkew: 2
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: web}
    nodeTaintsPolicy: Honor
    minDomains: 5
