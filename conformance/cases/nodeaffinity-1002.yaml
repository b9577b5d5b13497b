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
  name: node-440
  labels: {kubernetes.io/hostname: node-440, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r2}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-136
  labels: {kubernetes.io/hostname: node-136, disk: ssd, gen: '6'}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-568
  labels: {kubernetes.io/hostname: node-568, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-165
  labels: {kubernetes.io/hostname: node-165, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-687
  labels: {kubernetes.io/hostname: node-687, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-987
  labels: {kubernetes.io/hostname: node-987, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-219
  labels: {kubernetes.io/hostname: node-219, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-695
  labels: {kubernetes.io/hostname: node-695, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-474
  labels: {kubernetes.io/hostname: node-474, disk: hdd, gen: '2'}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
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
      requests: {cpu: 333m, memory: 200M}
  nodeName: node-568
status: {phase: Running, startTime: '2025-03-22T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  nodeName: node-136
status: {phase: Running, startTime: '2025-03-02T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  nodeName: node-165
status: {phase: Running, startTime: '2025-03-07T08:00:02Z'}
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
      requests: {cpu: 500m, memory: 200M}
  nodeName: node-165
status: {phase: Succeeded, startTime: '2025-03-09T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 333m, memory: 0.5Gi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  nodeName: node-474
status: {phase: Running, startTime: '2025-03-07T08:00:04Z'}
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
    image: shop/api:latest
    resources:
      requests: {memory: 0.5Gi}
  nodeName: node-987
status: {phase: Running, startTime: '2025-03-23T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
  nodeName: node-165
status: {phase: Running, startTime: '2025-03-12T08:00:06Z'}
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
      requests: {memory: 0.5Gi}
  nodeName: node-987
status: {phase: Running, startTime: '2025-03-10T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {memory: 200M}
  - name: c1
    image: shop/api:latest
    resources:
      limits: {cpu: 1500m}
  nodeName: node-136
status: {phase: Running, startTime: '2025-03-21T08:00:08Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-9
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: 1500m, memory: 64Mi}
  nodeName: node-440
status: {phase: Running, startTime: '2025-03-27T08:00:09Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-10
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: '0.25', memory: 1e9}
  nodeName: node-219
status: {phase: Running, startTime: '2025-03-03T08:00:10Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-11
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 64Mi}
  nodeName: node-687
status: {phase: Failed, startTime: '2025-03-13T08:00:11Z'}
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
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 1Gi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 0.5Gi}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 87
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a, zone-c]
      - weight: 12
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 60
        preference:
          matchFields:
          - key: metadata.name
            operator: In
            values: [node-136]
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
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 1Gi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 0.5Gi}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 87
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a, zone-c]
      - weight: 12
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 60
        preference:
          matchFields:
          - key: metadata.name
            operator: In
            values: [node-136]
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
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 1Gi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 0.5Gi}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 87
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a, zone-c]
      - weight: 12
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 60
        preference:
          matchFields:
          - key: metadata.name
            operator: In
            values: [node-136]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-3
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 1Gi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 0.5Gi}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 87
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a, zone-c]
      - weight: 12
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 60
        preference:
          matchFields:
          - key: metadata.name
            operator: In
            values: [node-136]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 64Mi}
  - name: c1
    image: shop/api
    resources:
      limits: {cpu: 100m}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: gen
            operator: Gt
            values: ['2']
          - {key: rack, operator: Exists}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 94
        preference:
          matchExpressions:
          - {key: rack, operator: DoesNotExist}
          - key: gen
            operator: Gt
            values: ['5']
      - weight: 62
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-c, zone-a]
      - weight: 22
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['2']
  nodeSelector: {disk: hdd}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 64Mi}
  - name: c1
    image: shop/api
    resources:
      limits: {cpu: 100m}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: gen
            operator: Gt
            values: ['2']
          - {key: rack, operator: Exists}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 94
        preference:
          matchExpressions:
          - {key: rack, operator: DoesNotExist}
          - key: gen
            operator: Gt
            values: ['5']
      - weight: 62
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-c, zone-a]
      - weight: 22
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['2']
  nodeSelector: {disk: hdd}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 64Mi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - {key: rack, operator: DoesNotExist}
        - matchExpressions:
          - {key: rack, operator: Exists}
  nodeSelector: {disk: hdd}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-c]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-c]
