# A fallback that asks for all devices is mixed up with the first alternative.
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {kubernetes.io/hostname: a}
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
  - name: w
    attributes:
      kind: {string: w}
  - name: x
    attributes:
      kind: {string: x}
  - name: y
    attributes:
      kind: {string: y}
  - name: z
    attributes:
      kind: {string: z}
  - name: m0
    attributes:
      kind: {string: m}
  - name: m1
    attributes:
      kind: {string: m}
  - name: m2
    attributes:
      kind: {string: m}
  - name: n0
    attributes:
      kind: {string: n}
  - name: n1
    attributes:
      kind: {string: n}
  - name: n2
    attributes:
      kind: {string: n}
  - name: p0
    attributes:
      kind: {string: p}
  - name: p1
    attributes:
      kind: {string: p}
  - name: p2
    attributes:
      kind: {string: p}
  nodeName: a
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: second, namespace: default}
spec:
  devices:
    requests:
    - name: r
      firstAvailable:
      - name: one
        deviceClassName: gpu
        allocationMode: All
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''none'''}
      - name: two
        deviceClassName: gpu
        allocationMode: All
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''w'''}
---
apiVersion: v1
kind: Pod
metadata: {name: second, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: second}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: third, namespace: default}
spec:
  devices:
    requests:
    - name: r
      firstAvailable:
      - name: one
        deviceClassName: gpu
        allocationMode: All
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''none'''}
      - name: two
        deviceClassName: gpu
        allocationMode: All
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''none'''}
      - name: three
        deviceClassName: gpu
        allocationMode: All
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''x'''}
---
apiVersion: v1
kind: Pod
metadata: {name: third, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: third}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: after-a-count, namespace: default}
spec:
  devices:
    requests:
    - name: r
      firstAvailable:
      - name: one
        deviceClassName: gpu
        allocationMode: ExactCount
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''none'''}
      - name: two
        deviceClassName: gpu
        allocationMode: All
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''y'''}
---
apiVersion: v1
kind: Pod
metadata: {name: after-a-count, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: after-a-count}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: count-then-two, namespace: default}
spec:
  devices:
    requests:
    - name: r
      firstAvailable:
      - name: one
        deviceClassName: gpu
        allocationMode: ExactCount
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''none'''}
      - name: two
        deviceClassName: gpu
        allocationMode: All
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''none'''}
      - name: three
        deviceClassName: gpu
        allocationMode: All
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''z'''}
---
apiVersion: v1
kind: Pod
metadata: {name: count-then-two, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: count-then-two}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: takes-one, namespace: default}
spec:
  devices:
    requests:
    - name: r
      firstAvailable:
      - name: one
        deviceClassName: gpu
        allocationMode: ExactCount
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''none'''}
      - name: two
        deviceClassName: gpu
        allocationMode: All
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''m'''}
---
apiVersion: v1
kind: Pod
metadata: {name: takes-one, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: takes-one}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: two-are-left, namespace: default}
spec:
  devices:
    requests:
    - name: r
      exactly:
        deviceClassName: gpu
        count: 2
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''m'''}
---
apiVersion: v1
kind: Pod
metadata: {name: two-are-left, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: two-are-left}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: goes-on-and-fails, namespace: default}
spec:
  devices:
    requests:
    - name: r
      firstAvailable:
      - name: one
        deviceClassName: gpu
        allocationMode: ExactCount
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''none'''}
        count: 2
      - name: two
        deviceClassName: gpu
        allocationMode: All
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''n'''}
---
apiVersion: v1
kind: Pod
metadata: {name: goes-on-and-fails, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: goes-on-and-fails}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: goes-on, namespace: default}
spec:
  devices:
    requests:
    - name: r
      firstAvailable:
      - name: one
        deviceClassName: gpu
        allocationMode: ExactCount
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''p'''}
        count: 4
      - name: two
        deviceClassName: gpu
        allocationMode: All
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''n'''}
---
apiVersion: v1
kind: Pod
metadata: {name: goes-on, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: goes-on}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: none-is-left, namespace: default}
spec:
  devices:
    requests:
    - name: r
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''p'''}
---
apiVersion: v1
kind: Pod
metadata: {name: none-is-left, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: none-is-left}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: two-more-are-left, namespace: default}
spec:
  devices:
    requests:
    - name: r
      exactly:
        deviceClassName: gpu
        count: 2
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?kind.orValue('''') == ''n'''}
---
apiVersion: v1
kind: Pod
metadata: {name: two-more-are-left, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: two-more-are-left}
