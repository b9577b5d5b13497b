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
spec: {unschedulable: true}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
  labels: {kubernetes.io/hostname: node-2, topology.kubernetes.io/zone: zone-b}
spec: {unschedulable: true}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-3
  labels: {kubernetes.io/hostname: node-3, topology.kubernetes.io/zone: zone-c}
spec: {unschedulable: true}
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
  name: leaver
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
      requests: {cpu: 50m}
  resourceClaims:
  - {name: gpu, resourceClaimName: second}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: second, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: second}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: second}
spec:
  selectors:
  - cel: {expression: device.driver == "second.example.com"}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: retries}
steps:
- taint:
    nodes: [node-3]
    taint: spot=true:NoSchedule
- apply:
  - apiVersion: resource.k8s.io/v1
    kind: DeviceClass
    metadata: {name: second-other}
    spec:
      selectors:
      - cel: {expression: device.driver == "other.example.com"}
- apply:
  - apiVersion: resource.k8s.io/v1
    kind: ResourceClaim
    metadata: {name: second-other, namespace: shop}
    spec:
      devices:
        requests:
        - name: r0
          exactly: {deviceClassName: second}
- label:
    nodes: [node-2]
    labels: {rack: r1}
- apply:
  - apiVersion: resource.k8s.io/v1
    kind: ResourceSlice
    metadata: {name: second-other}
    spec:
      driver: other.example.com
      pool: {name: second-other, generation: 1, resourceSliceCount: 1}
      devices:
      - {name: only}
      nodeName: node-3
- delete: {kind: Pod, name: leaver, namespace: shop}
- taint:
    nodes: [node-3]
    taint: old=true:PreferNoSchedule
- patch:
    kind: Pod
    name: first
    namespace: shop
    merge:
      spec:
        tolerations:
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        - {key: other, operator: Exists}
- apply:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: newcomer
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
- patch:
    kind: ResourceClaim
    name: second
    namespace: shop
    merge:
      metadata:
        labels: {rev: r2}
- apply:
  - apiVersion: v1
    kind: Node
    metadata:
      name: first-closed
      labels: {kubernetes.io/hostname: first-closed, topology.kubernetes.io/zone: zone-a}
    spec: {unschedulable: true}
    status:
      capacity: {cpu: '4', memory: 8Gi, pods: '110'}
      allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
- apply:
  - apiVersion: resource.k8s.io/v1
    kind: ResourceSlice
    metadata: {name: second}
    spec:
      driver: second.example.com
      pool: {name: second, generation: 1, resourceSliceCount: 1}
      devices:
      - {name: only}
      nodeName: node-1
- patch:
    kind: Pod
    name: first
    namespace: shop
    merge:
      spec:
        tolerations:
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        - {key: other, operator: Exists}
        - {key: node.kubernetes.io/unschedulable, operator: Exists}
