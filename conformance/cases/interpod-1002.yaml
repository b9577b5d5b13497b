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
  name: node-611
  labels: {kubernetes.io/hostname: node-611, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-190
  labels: {kubernetes.io/hostname: node-190, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-316
  labels: {kubernetes.io/hostname: node-316, disk: hdd, gen: '5', rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-090
  labels: {kubernetes.io/hostname: node-090, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-986
  labels: {kubernetes.io/hostname: node-986, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-198
  labels: {kubernetes.io/hostname: node-198, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 200M}
  nodeName: node-986
status: {phase: Running, startTime: '2025-03-13T08:00:00Z'}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  - name: c1
    image: shop/api
    resources:
      limits: {cpu: 500m, memory: 0.5Gi}
  nodeName: node-986
status: {phase: Running, startTime: '2025-03-16T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 1500m, memory: 1Gi}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: NotIn
            values: [cache]
        topologyKey: kubernetes.io/hostname
        namespaceSelector:
          matchLabels: {team: research}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 1500m, memory: 1Gi}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: NotIn
            values: [cache]
        topologyKey: kubernetes.io/hostname
        namespaceSelector:
          matchLabels: {team: research}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 1500m, memory: 1Gi}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: NotIn
            values: [cache]
        topologyKey: kubernetes.io/hostname
        namespaceSelector:
          matchLabels: {team: research}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-3
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 1500m, memory: 1Gi}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: NotIn
            values: [cache]
        topologyKey: kubernetes.io/hostname
        namespaceSelector:
          matchLabels: {team: research}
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 1e9}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: rack
        namespaceSelector:
          matchLabels: {team: research}
        mismatchLabelKeys: [rev]
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: rack
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 52
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [db, web]
          topologyKey: rack
          namespaces: [lab, shop]
          matchLabelKeys: [rev]
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values: [web, db]
        topologyKey: kubernetes.io/hostname
        matchLabelKeys: [rev]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 43
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 1e9}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: rack
        namespaceSelector:
          matchLabels: {team: research}
        mismatchLabelKeys: [rev]
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: rack
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 52
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [db, web]
          topologyKey: rack
          namespaces: [lab, shop]
          matchLabelKeys: [rev]
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values: [web, db]
        topologyKey: kubernetes.io/hostname
        matchLabelKeys: [rev]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 43
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 1e9}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: rack
        namespaceSelector:
          matchLabels: {team: research}
        mismatchLabelKeys: [rev]
      - labelSelector:
          matchLabels: {app: db}
        topologyKey: rack
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 52
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [db, web]
          topologyKey: rack
          namespaces: [lab, shop]
          matchLabelKeys: [rev]
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values: [web, db]
        topologyKey: kubernetes.io/hostname
        matchLabelKeys: [rev]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 43
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {memory: 0.5Gi}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: rack
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 18
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector:
            matchLabels: {team: research}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {memory: 0.5Gi}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: rack
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 18
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector:
            matchLabels: {team: research}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {memory: 0.5Gi}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: rack
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 18
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector:
            matchLabels: {team: research}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-3
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {memory: 0.5Gi}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: rack
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 18
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector:
            matchLabels: {team: research}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: 100m, memory: 1Gi}
  affinity:
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 17
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: NotIn
              values: [cache, web]
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector: {}
      - weight: 67
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
          namespaceSelector: {}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: 100m, memory: 1Gi}
  affinity:
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 17
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: NotIn
              values: [cache, web]
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector: {}
      - weight: 67
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
          namespaceSelector: {}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-2
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: 100m, memory: 1Gi}
  affinity:
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 17
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: NotIn
              values: [cache, web]
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector: {}
      - weight: 67
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
          namespaceSelector: {}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: 333m, memory: 0.5Gi}
  affinity:
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 66
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: kubernetes.io/hostname
          namespaceSelector: {}
          matchLabelKeys: [rev]
      - weight: 5
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [web]
          topologyKey: rack
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 73
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [db]
          topologyKey: kubernetes.io/hostname
      - weight: 35
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [cache, api]
          topologyKey: kubernetes.io/hostname
          namespaceSelector: {}
          matchLabelKeys: [rev]
