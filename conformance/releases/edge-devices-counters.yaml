apiVersion: v1
kind: Namespace
metadata:
  name: lab
  labels: {resource.kubernetes.io/admin-access: 'true', resource.k8s.io/admin-access: 'true'}
---
apiVersion: v1
kind: Node
metadata:
  name: passed-over
  labels: {kubernetes.io/hostname: passed-over}
spec: {}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
  capacity: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: passed-over}
spec:
  selectors:
  - cel: {expression: device.driver == "passed-over.example.com"}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: passed-over-0}
spec:
  driver: passed-over.example.com
  nodeName: passed-over
  pool: {name: passed-over, generation: 1, resourceSliceCount: 2}
  devices:
  - name: d0
    consumesCounters:
    - counterSet: card
      counters:
        memory: {value: 40Gi}
    taints:
    - {key: ecc, effect: NoSchedule}
  - name: d1
    consumesCounters:
    - counterSet: card
      counters:
        memory: {value: 40Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: passed-over-1}
spec:
  driver: passed-over.example.com
  nodeName: passed-over
  pool: {name: passed-over, generation: 1, resourceSliceCount: 2}
  sharedCounters:
  - name: card
    counters:
      memory: {value: 40Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: passed-over-p, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: passed-over}
---
apiVersion: v1
kind: Pod
metadata: {name: passed-over-p, namespace: lab}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  nodeSelector: {kubernetes.io/hostname: passed-over}
  resourceClaims:
  - {name: p, resourceClaimName: passed-over-p}
---
apiVersion: v1
kind: Node
metadata:
  name: shared-part
  labels: {kubernetes.io/hostname: shared-part}
spec: {}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
  capacity: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: shared-part}
spec:
  selectors:
  - cel: {expression: device.driver == "shared-part.example.com"}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: shared-part-0}
spec:
  driver: shared-part.example.com
  nodeName: shared-part
  pool: {name: shared-part, generation: 1, resourceSliceCount: 2}
  devices:
  - name: d0
    allowMultipleAllocations: true
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card
      counters:
        memory: {value: 40Gi}
    attributes:
      sort: {string: x}
  - name: d1
    consumesCounters:
    - counterSet: card
      counters:
        memory: {value: 40Gi}
    attributes:
      sort: {string: y}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: shared-part-1}
spec:
  driver: shared-part.example.com
  nodeName: shared-part
  pool: {name: shared-part, generation: 1, resourceSliceCount: 2}
  sharedCounters:
  - name: card
    counters:
      memory: {value: 40Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: shared-part-o, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: shared-part
        selectors:
        - cel: {expression: 'device.attributes["shared-part.example.com"].sort == "x"'}
---
apiVersion: v1
kind: Pod
metadata: {name: shared-part-o, namespace: lab}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  nodeSelector: {kubernetes.io/hostname: shared-part}
  resourceClaims:
  - {name: o, resourceClaimName: shared-part-o}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: shared-part-p, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: shared-part
        selectors:
        - cel: {expression: 'device.attributes["shared-part.example.com"].sort == "y"'}
---
apiVersion: v1
kind: Pod
metadata: {name: shared-part-p, namespace: lab}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  nodeSelector: {kubernetes.io/hostname: shared-part}
  resourceClaims:
  - {name: p, resourceClaimName: shared-part-p}
---
apiVersion: v1
kind: Node
metadata:
  name: half-allocated
  labels: {kubernetes.io/hostname: half-allocated}
spec: {}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
  capacity: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: half-allocated}
spec:
  selectors:
  - cel: {expression: device.driver == "half-allocated.example.com"}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: half-allocated-0}
spec:
  driver: half-allocated.example.com
  nodeName: half-allocated
  pool: {name: half-allocated, generation: 1, resourceSliceCount: 1}
  devices:
  - name: d0
    attributes:
      sort: {string: y}
  - name: d1
    attributes:
      sort: {string: z}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: {kubernetes.io/hostname: b}
spec: {}
status:
  allocatable: {cpu: 2, memory: 8Gi, pods: 110}
  capacity: {cpu: 2, memory: 8Gi, pods: 110}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: b}
spec:
  driver: half-allocated.example.com
  nodeName: b
  pool: {name: b, generation: 1, resourceSliceCount: 1}
  devices:
  - name: d0
    attributes:
      sort: {string: x}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: half-allocated-p, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      firstAvailable:
      - name: s0
        deviceClassName: half-allocated
        selectors:
        - cel: {expression: 'device.attributes["half-allocated.example.com"].sort == "x"'}
      - name: s1
        deviceClassName: half-allocated
        selectors:
        - cel: {expression: 'device.attributes["half-allocated.example.com"].sort == "y"'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: half-allocated-held, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: half-allocated}
status:
  allocation:
    devices:
      results:
      - {request: r0, driver: half-allocated.example.com, pool: half-allocated, device: d1}
---
apiVersion: v1
kind: Pod
metadata: {name: half-allocated-p, namespace: lab}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  nodeSelector: {}
  resourceClaims:
  - {name: p, resourceClaimName: half-allocated-p}
  - {name: held, resourceClaimName: half-allocated-held}
---
apiVersion: v1
kind: Node
metadata:
  name: invalid-beside
  labels: {kubernetes.io/hostname: invalid-beside}
spec: {}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
  capacity: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: invalid-beside}
spec:
  selectors:
  - cel: {expression: device.driver == "invalid-beside.example.com"}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: invalid-beside-0}
spec:
  driver: invalid-beside.example.com
  nodeName: invalid-beside
  pool: {name: invalid-beside, generation: 1, resourceSliceCount: 1}
  devices:
  - {name: d0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: invalid-beside-twice-0}
spec:
  driver: 0invalid-beside.example.com
  nodeName: invalid-beside
  pool: {name: invalid-beside, generation: 1, resourceSliceCount: 2}
  devices:
  - {name: d0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: invalid-beside-twice-1}
spec:
  driver: 0invalid-beside.example.com
  nodeName: invalid-beside
  pool: {name: invalid-beside, generation: 1, resourceSliceCount: 2}
  devices:
  - {name: d0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: invalid-beside-p, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: invalid-beside}
---
apiVersion: v1
kind: Pod
metadata: {name: invalid-beside-p, namespace: lab}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  nodeSelector: {kubernetes.io/hostname: invalid-beside}
  resourceClaims:
  - {name: p, resourceClaimName: invalid-beside-p}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: gates}
featureGates: {DRAConsumableCapacity: true, DRADeviceTaints: true, DRAExtendedResource: true, DRAPartitionableDevices: true,
  DRADeviceBindingConditions: true, DRADeviceTaintRules: true}
