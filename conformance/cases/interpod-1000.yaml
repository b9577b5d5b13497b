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
  name: node-872
  labels: {kubernetes.io/hostname: node-872, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-606
  labels: {kubernetes.io/hostname: node-606, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-264
  labels: {kubernetes.io/hostname: node-264, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-716
  labels: {kubernetes.io/hostname: node-716, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-283
  labels: {kubernetes.io/hostname: node-283, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-024
  labels: {kubernetes.io/hostname: node-024, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-926
  labels: {kubernetes.io/hostname: node-926, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r1}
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
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1Gi}
  nodeName: node-872
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values: [web, api]
        topologyKey: kubernetes.io/hostname
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: NotIn
            values: [web]
        topologyKey: kubernetes.io/hostname
status: {phase: Running, startTime: '2025-03-18T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: '1', memory: 64Mi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  nodeName: node-872
  affinity:
    podAffinity: {}
status: {phase: Running, startTime: '2025-03-06T08:00:01Z'}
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 64Mi}
  nodeName: node-716
status: {phase: Running, startTime: '2025-03-20T08:00:02Z'}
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
      requests: {cpu: '0.25', memory: 1e9}
  nodeName: node-606
status: {phase: Running, startTime: '2025-03-10T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  nodeName: node-872
status: {phase: Running, startTime: '2025-03-25T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 1Gi}
  - {name: c1, image: 'tiny:1'}
  nodeName: node-926
status: {phase: Running, startTime: '2025-03-22T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 333m, memory: 1e9}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 200M}
  nodeName: node-926
status: {phase: Running, startTime: '2025-03-10T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 1e9}
  nodeName: node-926
  affinity:
    podAffinity: {}
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 48
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: topology.kubernetes.io/zone
status: {phase: Running, startTime: '2025-03-14T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {memory: 1e9}
  nodeName: node-872
  affinity:
    podAntiAffinity: {}
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: topology.kubernetes.io/zone
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 65
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: kubernetes.io/hostname
status: {phase: Running, startTime: '2025-03-04T08:00:08Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-9
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25'}
  nodeName: node-926
status: {phase: Running, startTime: '2025-03-25T08:00:09Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-10
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 200M}
  - name: c1
    image: shop/api
    resources:
      limits: {cpu: 1500m, memory: 1e9}
  nodeName: node-606
status: {phase: Failed, startTime: '2025-03-03T08:00:10Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-11
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  nodeName: node-926
status: {phase: Running, startTime: '2025-03-03T08:00:11Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-12
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
  nodeName: node-264
status: {phase: Running, startTime: '2025-03-11T08:00:12Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {memory: 1Gi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 1Gi}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 43
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: NotIn
              values: [db, api]
          topologyKey: kubernetes.io/hostname
          namespaceSelector:
            matchLabels: {team: research}
          matchLabelKeys: [rev]
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: kubernetes.io/hostname
        namespaces: [lab, shop]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 95
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: kubernetes.io/hostname
          matchLabelKeys: [rev]
      - weight: 78
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: kubernetes.io/hostname
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {memory: 1Gi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 1Gi}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 43
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: NotIn
              values: [db, api]
          topologyKey: kubernetes.io/hostname
          namespaceSelector:
            matchLabels: {team: research}
          matchLabelKeys: [rev]
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: api}
        topologyKey: kubernetes.io/hostname
        namespaces: [lab, shop]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 95
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: kubernetes.io/hostname
          matchLabelKeys: [rev]
      - weight: 78
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: kubernetes.io/hostname
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 24
        podAffinityTerm:
          labelSelector: {}
          topologyKey: topology.kubernetes.io/zone
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 24
        podAffinityTerm:
          labelSelector: {}
          topologyKey: topology.kubernetes.io/zone
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 24
        podAffinityTerm:
          labelSelector: {}
          topologyKey: topology.kubernetes.io/zone
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-3
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 24
        podAffinityTerm:
          labelSelector: {}
          topologyKey: topology.kubernetes.io/zone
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1e9}
  affinity:
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 85
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector:
            matchLabels: {team: research}
      - weight: 89
        podAffinityTerm:
          labelSelector: {}
          topologyKey: rack
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1e9}
  affinity:
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 85
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: topology.kubernetes.io/zone
          namespaceSelector:
            matchLabels: {team: research}
      - weight: 89
        podAffinityTerm:
          labelSelector: {}
          topologyKey: rack
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 333m}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 87
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: NotIn
              values: [cache]
          topologyKey: kubernetes.io/hostname
      - weight: 52
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [web, cache]
          topologyKey: topology.kubernetes.io/zone
          matchLabelKeys: [rev]
