# Pools that lack a slice or repeat a device, and a constraint that fails under allocationMode All.
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: gpu}
spec: {}
---
apiVersion: v1
kind: Node
metadata:
  name: partial
  labels: {kubernetes.io/hostname: partial, topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: twice
  labels: {kubernetes.io/hostname: twice, topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: split
  labels: {kubernetes.io/hostname: split, topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: partial}
spec:
  driver: gpu.example.com
  pool: {name: partial, generation: 1, resourceSliceCount: 2}
  devices:
  - name: gpu-0
    attributes:
      numa: {int: 0}
  nodeName: partial
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: twice-0}
spec:
  driver: gpu.example.com
  pool: {name: twice, generation: 1, resourceSliceCount: 2}
  devices:
  - name: gpu-0
    attributes:
      numa: {int: 0}
  nodeName: twice
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: twice-1}
spec:
  driver: gpu.example.com
  pool: {name: twice, generation: 1, resourceSliceCount: 2}
  devices:
  - name: gpu-0
    attributes:
      numa: {int: 0}
  nodeName: twice
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: split}
spec:
  driver: gpu.example.com
  pool: {name: split, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      numa: {int: 0}
  - name: gpu-1
    attributes:
      numa: {int: 1}
  nodeName: split
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: all-of-partial}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, allocationMode: All}
---
apiVersion: v1
kind: Pod
metadata: {name: all-of-partial}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
  resourceClaims:
  - {name: gpu, resourceClaimName: all-of-partial}
  nodeSelector: {kubernetes.io/hostname: partial}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: one-of-partial}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu}
---
apiVersion: v1
kind: Pod
metadata: {name: one-of-partial}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
  resourceClaims:
  - {name: gpu, resourceClaimName: one-of-partial}
  nodeSelector: {kubernetes.io/hostname: partial}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: one-of-twice}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu}
---
apiVersion: v1
kind: Pod
metadata: {name: one-of-twice}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
  resourceClaims:
  - {name: gpu, resourceClaimName: one-of-twice}
  nodeSelector: {kubernetes.io/hostname: twice}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: all-alike}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, allocationMode: All}
    constraints:
    - {matchAttribute: gpu.example.com/numa}
---
apiVersion: v1
kind: Pod
metadata: {name: all-alike}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
  resourceClaims:
  - {name: gpu, resourceClaimName: all-alike}
  nodeSelector: {kubernetes.io/hostname: split}
