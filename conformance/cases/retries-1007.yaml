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
kind: ResourceClaim
metadata: {name: first, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: first}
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
  nodeName: node-2
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: first-holder, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: first}
status:
  allocation:
    devices:
      results:
      - {request: r0, driver: first.example.com, pool: first, device: only}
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
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: second}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: second}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: second, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
  storageClassName: second
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: retries}
steps:
- delete: {kind: Pod, name: leaver, namespace: shop}
- cordon:
    nodes: [node-3]
- apply:
  - apiVersion: resource.k8s.io/v1
    kind: ResourceClaim
    metadata: {name: first-other, namespace: shop}
    spec:
      devices:
        requests:
        - name: r0
          exactly: {deviceClassName: first}
- patch:
    kind: Pod
    name: bystander
    namespace: shop
    merge:
      metadata:
        labels: {rev: r2}
- apply:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: second-other, namespace: shop}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 10Gi}
      storageClassName: second
- patch:
    kind: PersistentVolumeClaim
    name: second
    namespace: shop
    merge:
      metadata:
        labels: {rev: r2}
- apply:
  - apiVersion: resource.k8s.io/v1
    kind: DeviceClass
    metadata: {name: first-other}
    spec:
      selectors:
      - cel: {expression: device.driver == "other.example.com"}
- apply:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: second-other}
    provisioner: kubernetes.io/no-provisioner
    volumeBindingMode: WaitForFirstConsumer
- patch:
    kind: ResourceClaim
    name: first
    namespace: shop
    merge:
      metadata:
        labels: {rev: r2}
- apply:
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: second-5}
    spec:
      storageClassName: second
      capacity: {storage: 5Gi}
      accessModes: [ReadWriteOnce]
      local: {path: /data}
      nodeAffinity:
        required:
          nodeSelectorTerms:
          - matchExpressions:
            - key: kubernetes.io/hostname
              operator: In
              values: [node-3]
    status: {phase: Available}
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
- uncordon:
    nodes: [node-3]
- patch:
    kind: ResourceClaim
    name: first-holder
    namespace: shop
    merge:
      status: {allocation: null}
- apply:
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: second-20}
    spec:
      storageClassName: second
      capacity: {storage: 20Gi}
      accessModes: [ReadWriteOnce]
      local: {path: /data}
      nodeAffinity:
        required:
          nodeSelectorTerms:
          - matchExpressions:
            - key: kubernetes.io/hostname
              operator: In
              values: [node-2]
    status: {phase: Available}
