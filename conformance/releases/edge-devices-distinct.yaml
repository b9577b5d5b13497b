# distinctAttribute: 1.34 lets two devices of one card pass, and later releases do if a constraint
# after it has ruled out a device between them.
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: gates}
featureGates: {DRAConsumableCapacity: true, DRADeviceBindingConditions: true, DRADeviceTaints: true, DRAExtendedResource: true,
  DRAPartitionableDevices: true}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: gpu}
spec: {}
---
apiVersion: v1
kind: Node
metadata:
  name: same-card
  labels: {kubernetes.io/hostname: same-card}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: same-card}
spec:
  driver: gpu.example.com
  nodeName: same-card
  pool: {name: same-card, generation: 1, resourceSliceCount: 1}
  devices:
  - name: d0
    attributes:
      card: {int: 0}
      bus: {string: a}
  - name: d1
    attributes:
      card: {int: 0}
      bus: {string: a}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: same-card, namespace: default}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, count: 2}
    constraints:
    - {distinctAttribute: gpu.example.com/card}
---
apiVersion: v1
kind: Pod
metadata: {name: same-card, namespace: default}
spec:
  containers:
  - {name: c, image: 'tiny:1'}
  nodeSelector: {kubernetes.io/hostname: same-card}
  resourceClaims:
  - {name: gpu, resourceClaimName: same-card}
---
apiVersion: v1
kind: Node
metadata:
  name: distinct-first
  labels: {kubernetes.io/hostname: distinct-first}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: distinct-first}
spec:
  driver: gpu.example.com
  nodeName: distinct-first
  pool: {name: distinct-first, generation: 1, resourceSliceCount: 1}
  devices:
  - name: d0
    attributes:
      card: {int: 0}
      bus: {string: a}
  - name: d1
    attributes:
      card: {int: 1}
      bus: {string: b}
  - name: d2
    attributes:
      card: {int: 0}
      bus: {string: a}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: distinct-first, namespace: default}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, count: 2}
    constraints:
    - {distinctAttribute: gpu.example.com/card}
    - {matchAttribute: gpu.example.com/bus}
---
apiVersion: v1
kind: Pod
metadata: {name: distinct-first, namespace: default}
spec:
  containers:
  - {name: c, image: 'tiny:1'}
  nodeSelector: {kubernetes.io/hostname: distinct-first}
  resourceClaims:
  - {name: gpu, resourceClaimName: distinct-first}
---
apiVersion: v1
kind: Node
metadata:
  name: distinct-last
  labels: {kubernetes.io/hostname: distinct-last}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: distinct-last}
spec:
  driver: gpu.example.com
  nodeName: distinct-last
  pool: {name: distinct-last, generation: 1, resourceSliceCount: 1}
  devices:
  - name: d0
    attributes:
      card: {int: 0}
      bus: {string: a}
  - name: d1
    attributes:
      card: {int: 1}
      bus: {string: b}
  - name: d2
    attributes:
      card: {int: 0}
      bus: {string: a}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: distinct-last, namespace: default}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, count: 2}
    constraints:
    - {matchAttribute: gpu.example.com/bus}
    - {distinctAttribute: gpu.example.com/card}
---
apiVersion: v1
kind: Pod
metadata: {name: distinct-last, namespace: default}
spec:
  containers:
  - {name: c, image: 'tiny:1'}
  nodeSelector: {kubernetes.io/hostname: distinct-last}
  resourceClaims:
  - {name: gpu, resourceClaimName: distinct-last}
