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
  name: node-867
  labels: {kubernetes.io/hostname: node-867, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-076
  labels: {kubernetes.io/hostname: node-076, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-442
  labels: {kubernetes.io/hostname: node-442, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-468
  labels: {kubernetes.io/hostname: node-468, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-728
  labels: {kubernetes.io/hostname: node-728, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-805
  labels: {kubernetes.io/hostname: node-805, disk: ssd, gen: '6'}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-206
  labels: {kubernetes.io/hostname: node-206, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
  nodeName: node-468
status: {phase: Running, startTime: '2025-03-08T08:00:00Z'}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1Gi}
  nodeName: node-468
status: {phase: Failed, startTime: '2025-03-12T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 64Mi}
  nodeName: node-076
status: {phase: Running, startTime: '2025-03-13T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  nodeName: node-867
status: {phase: Succeeded, startTime: '2025-03-14T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: '1', memory: 64Mi}
  nodeName: node-468
status: {phase: Running, startTime: '2025-03-21T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 0.5Gi}
  nodeName: node-728
status: {phase: Running, startTime: '2025-03-24T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 64Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 200M}
  nodeName: node-442
status: {phase: Running, startTime: '2025-03-05T08:00:06Z'}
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
    image: shop/api:latest
    resources:
      limits: {cpu: 50m}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
          - key: gen
            operator: Lt
            values: ['3']
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-a, zone-b]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 64
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-c, zone-a]
          - {key: rack, operator: Exists}
      - weight: 31
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['2']
      - weight: 92
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-c]
          - {key: rack, operator: Exists}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - {key: rack, operator: DoesNotExist}
          - key: gen
            operator: Gt
            values: ['2']
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-c]
          - key: rack
            operator: NotIn
            values: [r1]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 70
        preference:
          matchFields:
          - key: metadata.name
            operator: In
            values: [node-805]
      - weight: 95
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
      - weight: 5
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
          - key: gen
            operator: Lt
            values: ['5']
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - {name: c0, image: shop/api}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - {name: c0, image: shop/api}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - {name: c0, image: shop/api}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 200M}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 1500Mi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - {key: rack, operator: DoesNotExist}
          - key: rack
            operator: NotIn
            values: [r1]
        - matchExpressions:
          - {key: rack, operator: Exists}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 49
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-b]
  nodeSelector: {disk: ssd}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 200M}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 1500Mi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - {key: rack, operator: DoesNotExist}
          - key: rack
            operator: NotIn
            values: [r1]
        - matchExpressions:
          - {key: rack, operator: Exists}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 49
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-b]
  nodeSelector: {disk: ssd}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - {key: rack, operator: Exists}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 61
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - {key: rack, operator: Exists}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 61
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-2
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - {key: rack, operator: Exists}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 61
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  - {name: c1, image: 'shop/web:2'}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 34
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-b, zone-a]
          - {key: rack, operator: Exists}
      - weight: 40
        preference:
          matchFields:
          - key: metadata.name
            operator: In
            values: [node-805]
      - weight: 11
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['3']
          - {key: rack, operator: DoesNotExist}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-1
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml:latest'}
  - {name: c1, image: 'shop/web:2'}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 34
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-b, zone-a]
          - {key: rack, operator: Exists}
      - weight: 40
        preference:
          matchFields:
          - key: metadata.name
            operator: In
            values: [node-805]
      - weight: 11
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['3']
          - {key: rack, operator: DoesNotExist}
