# Empty claims, missing classes, all of no devices, network-attached pools and a claim named twice.
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {kubernetes.io/hostname: a, topology.kubernetes.io/zone: x}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: {kubernetes.io/hostname: b, topology.kubernetes.io/zone: y}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: c
  labels: {kubernetes.io/hostname: c, topology.kubernetes.io/zone: y}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: gpu}
spec: {}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: local}
spec:
  driver: gpu.example.com
  pool: {name: local, generation: 1, resourceSliceCount: 1}
  devices:
  - name: g0
    attributes:
      kind: {string: local}
      numa: {string: '0'}
  - name: g1
    attributes:
      kind: {string: local}
      numa: {string: '0'}
  - name: g2
    attributes:
      kind: {string: local}
      numa: {string: '1'}
  - name: g3
    attributes:
      kind: {string: local}
      numa: {string: '1'}
  - name: g4
    attributes:
      kind: {string: local}
      numa: {string: '2'}
  - name: g5
    attributes:
      kind: {string: local}
      numa: {string: '2'}
  nodeName: a
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: zonal}
spec:
  driver: gpu.example.com
  pool: {name: zonal, generation: 1, resourceSliceCount: 1}
  devices:
  - name: z0
    attributes:
      kind: {string: zonal}
  - name: z1
    attributes:
      kind: {string: zonal}
  nodeSelector:
    nodeSelectorTerms:
    - matchExpressions:
      - key: topology.kubernetes.io/zone
        operator: In
        values: [y]
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: wide}
spec:
  driver: gpu.example.com
  pool: {name: wide, generation: 1, resourceSliceCount: 1}
  devices:
  - name: w0
    attributes:
      kind: {string: wide}
  allNodes: true
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: empty, namespace: default}
spec:
  devices:
    requests: []
---
apiVersion: v1
kind: Pod
metadata: {name: empty, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: empty}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: no-class, namespace: default}
spec:
  devices:
    requests:
    - name: r
      exactly: {deviceClassName: gone}
---
apiVersion: v1
kind: Pod
metadata: {name: no-class, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: no-class}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: all-of-none, namespace: default}
spec:
  devices:
    requests:
    - name: r
      exactly:
        deviceClassName: gpu
        allocationMode: All
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''none'''}
---
apiVersion: v1
kind: Pod
metadata: {name: all-of-none, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: all-of-none}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: too-many, namespace: default}
spec:
  devices:
    requests:
    - name: r
      exactly: {deviceClassName: gpu, count: 33}
---
apiVersion: v1
kind: Pod
metadata: {name: too-many, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: too-many}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: zonal, namespace: default}
spec:
  devices:
    requests:
    - name: r
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''zonal'''}
---
apiVersion: v1
kind: Pod
metadata: {name: zonal, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: zonal}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: all-zonal, namespace: default}
spec:
  devices:
    requests:
    - name: r
      exactly:
        deviceClassName: gpu
        allocationMode: All
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''zonal'''}
---
apiVersion: v1
kind: Pod
metadata: {name: all-zonal, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: all-zonal}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: wide, namespace: default}
spec:
  devices:
    requests:
    - name: r
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''wide'''}
---
apiVersion: v1
kind: Pod
metadata: {name: wide, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: wide}
---
apiVersion: v1
kind: Pod
metadata: {name: wide-too, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: wide}
  nodeSelector: {kubernetes.io/hostname: c}
---
apiVersion: v1
kind: Pod
metadata: {name: zonal-too, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: zonal}
  nodeSelector: {kubernetes.io/hostname: a}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: fallback-class, namespace: default}
spec:
  devices:
    requests:
    - name: r
      firstAvailable:
      - name: one
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''local'''}
      - {name: two, deviceClassName: gone}
---
apiVersion: v1
kind: Pod
metadata: {name: fallback-class, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: fallback-class}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: no-attribute, namespace: default}
spec:
  devices:
    requests:
    - name: r
      exactly:
        deviceClassName: gpu
        count: 2
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''local'''}
    constraints:
    - {matchAttribute: gpu.example.com/gone}
---
apiVersion: v1
kind: Pod
metadata: {name: no-attribute, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: no-attribute}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: sub-constraint, namespace: default}
spec:
  devices:
    requests:
    - name: r
      firstAvailable:
      - name: three
        deviceClassName: gpu
        count: 3
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''local'''}
      - name: two
        deviceClassName: gpu
        count: 2
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''local'''}
    constraints:
    - requests: [r/three]
      matchAttribute: gpu.example.com/numa
---
apiVersion: v1
kind: Pod
metadata: {name: sub-constraint, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: sub-constraint}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: twice, namespace: default}
spec:
  devices:
    requests:
    - name: r
      exactly:
        deviceClassName: gpu
        count: 3
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''local'''}
---
apiVersion: v1
kind: Pod
metadata: {name: twice, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: twice}
  - {name: h, resourceClaimName: twice}
