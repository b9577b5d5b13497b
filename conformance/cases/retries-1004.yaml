apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: Namespace
metadata: {name: lab}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: resident}
value: 1000
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: first}
value: 200
preemptionPolicy: Never
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: second}
value: 100
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: eager}
provisioner: disk.example.com
---
apiVersion: v1
kind: Node
metadata:
  name: node-1
  labels: {kubernetes.io/hostname: node-1, topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
  labels: {kubernetes.io/hostname: node-2, topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-3
  labels: {kubernetes.io/hostname: node-3, topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Pod
metadata:
  name: bystander
  namespace: shop
  labels: {app: other}
spec:
  nodeName: node-3
  priorityClassName: resident
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  name: leaver
  namespace: shop
  labels: {app: other}
spec:
  nodeName: node-2
  priorityClassName: resident
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  name: first
  namespace: shop
  labels: {app: first}
spec:
  priorityClassName: first
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m}
  resourceClaims:
  - {name: gpu, resourceClaimName: first}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: first}
spec:
  selectors:
  - cel: {expression: device.driver == "first.example.com"}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: first}
spec:
  driver: first.example.com
  pool: {name: first, generation: 1, resourceSliceCount: 1}
  devices:
  - {name: only}
  nodeName: node-3
---
apiVersion: v1
kind: Pod
metadata:
  name: second
  namespace: shop
  labels: {app: second}
spec:
  priorityClassName: second
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '3'}
---
apiVersion: v1
kind: Pod
metadata:
  name: second-hog-node-1
  namespace: shop
  labels: {app: other}
spec:
  nodeName: node-1
  priorityClassName: resident
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  name: second-hog-node-2
  namespace: shop
  labels: {app: other}
spec:
  nodeName: node-2
  priorityClassName: resident
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  name: second-hog-node-3
  namespace: shop
  labels: {app: other}
spec:
  nodeName: node-3
  priorityClassName: resident
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  name: second-small
  namespace: shop
  labels: {app: other}
spec:
  nodeName: node-3
  priorityClassName: resident
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m}
status: {phase: Running}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: retries}
steps:
- apply:
  - apiVersion: resource.k8s.io/v1
    kind: ResourceSlice
    metadata: {name: first-other}
    spec:
      driver: other.example.com
      pool: {name: first-other, generation: 1, resourceSliceCount: 1}
      devices:
      - {name: only}
      nodeName: node-3
- taint:
    nodes: [node-2]
    taint: old=true:PreferNoSchedule
- apply:
  - apiVersion: resource.k8s.io/v1
    kind: ResourceClaim
    metadata: {name: first-other, namespace: shop}
    spec:
      devices:
        requests:
        - name: r0
          exactly: {deviceClassName: first}
- apply:
  - apiVersion: v1
    kind: Node
    metadata:
      name: second-tiny
      labels: {kubernetes.io/hostname: second-tiny, topology.kubernetes.io/zone: zone-a}
    spec: {}
    status:
      capacity: {cpu: '1', memory: 8Gi, pods: '110'}
      allocatable: {cpu: '1', memory: 8Gi, pods: '110'}
- patch:
    kind: Node
    name: node-1
    merge:
      status:
        capacity: {cpu: 4100m}
        allocatable: {cpu: 4100m}
- patch:
    kind: Node
    name: node-2
    merge:
      status:
        capacity: {pods: '200'}
        allocatable: {pods: '200'}
- patch:
    kind: Node
    name: node-2
    merge:
      status:
        capacity: {cpu: 3900m}
        allocatable: {cpu: 3900m}
- patch:
    kind: Pod
    name: bystander
    namespace: shop
    merge:
      metadata:
        labels: {rev: r2}
- patch:
    kind: Node
    name: node-2
    merge:
      status:
        capacity: {memory: 16Gi}
        allocatable: {memory: 16Gi}
- apply:
  - apiVersion: resource.k8s.io/v1
    kind: DeviceClass
    metadata: {name: first-other}
    spec:
      selectors:
      - cel: {expression: device.driver == "other.example.com"}
- cordon:
    nodes: [node-3]
- apply:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: newcomer
      namespace: shop
      labels: {app: other}
    spec:
      nodeName: node-1
      priorityClassName: resident
      containers:
      - name: c0
        image: tiny:1
        resources:
          requests: {cpu: 50m}
    status: {phase: Running}
- delete: {kind: Pod, name: second-small, namespace: shop}
- uncordon:
    nodes: [node-3]
- patch:
    kind: Node
    name: node-2
    merge:
      status:
        capacity: {cpu: '8'}
        allocatable: {cpu: '8'}
- apply:
  - apiVersion: resource.k8s.io/v1
    kind: ResourceClaim
    metadata: {name: first, namespace: shop}
    spec:
      devices:
        requests:
        - name: r0
          exactly: {deviceClassName: first}
