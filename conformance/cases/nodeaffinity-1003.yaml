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
  name: node-744
  labels: {kubernetes.io/hostname: node-744, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-183
  labels: {kubernetes.io/hostname: node-183, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-098
  labels: {kubernetes.io/hostname: node-098, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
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
      limits: {cpu: 50m, memory: 1Gi}
  - name: c1
    image: shop/api:latest
    resources:
      limits: {cpu: 100m, memory: 1e9}
  nodeName: node-744
status: {phase: Running, startTime: '2025-03-15T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 333m, memory: 1Gi}
  nodeName: node-183
status: {phase: Running, startTime: '2025-03-17T08:00:01Z'}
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
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 1Gi}
  nodeName: node-098
status: {phase: Running, startTime: '2025-03-21T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 1e9}
  nodeName: node-098
status: {phase: Running, startTime: '2025-03-20T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: '1', memory: 0.5Gi}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 64
        preference:
          matchExpressions:
          - {key: rack, operator: DoesNotExist}
  nodeSelector: {disk: ssd}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-c, zone-a]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 45
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a]
          - {key: rack, operator: DoesNotExist}
      - weight: 40
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
          - {key: rack, operator: Exists}
      - weight: 52
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['4']
          - key: rack
            operator: NotIn
            values: [r1]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-c, zone-a]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 45
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a]
          - {key: rack, operator: DoesNotExist}
      - weight: 40
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
          - {key: rack, operator: Exists}
      - weight: 52
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['4']
          - key: rack
            operator: NotIn
            values: [r1]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-c, zone-a]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 45
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a]
          - {key: rack, operator: DoesNotExist}
      - weight: 40
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
          - {key: rack, operator: Exists}
      - weight: 52
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['4']
          - key: rack
            operator: NotIn
            values: [r1]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 200M}
  - {name: c1, image: 'shop/web:2'}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: gen
            operator: Lt
            values: ['5']
        - matchFields:
          - key: metadata.name
            operator: In
            values: [node-744]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 59
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['2']
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 200M}
  - {name: c1, image: 'shop/web:2'}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: gen
            operator: Lt
            values: ['5']
        - matchFields:
          - key: metadata.name
            operator: In
            values: [node-744]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 59
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['2']
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 200M}
  - {name: c1, image: 'shop/web:2'}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: gen
            operator: Lt
            values: ['5']
        - matchFields:
          - key: metadata.name
            operator: In
            values: [node-744]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 59
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['2']
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-3
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 200M}
  - {name: c1, image: 'shop/web:2'}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: gen
            operator: Lt
            values: ['5']
        - matchFields:
          - key: metadata.name
            operator: In
            values: [node-744]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 59
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['2']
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {memory: 1500Mi}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 60
        preference:
          matchExpressions:
          - {key: rack, operator: DoesNotExist}
      - weight: 19
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-c, zone-b]
      - weight: 77
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
          - key: gen
            operator: Gt
            values: ['5']
  nodeSelector: {disk: hdd}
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
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values: [node-098]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 58
        preference:
          matchFields:
          - key: metadata.name
            operator: NotIn
            values: [node-744]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 1e9}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 8
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
      - weight: 78
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['5']
      - weight: 45
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-1
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 1e9}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 8
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
      - weight: 78
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['5']
      - weight: 45
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-2
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 1e9}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 8
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
      - weight: 78
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['5']
      - weight: 45
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
