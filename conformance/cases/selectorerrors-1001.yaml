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
  name: node-574
  labels: {kubernetes.io/hostname: node-574, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-374
  labels: {kubernetes.io/hostname: node-374, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {unschedulable: true}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-351
  labels: {kubernetes.io/hostname: node-351, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-044
  labels: {kubernetes.io/hostname: node-044, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: gpu}
spec:
  selectors:
  - cel: {expression: device.driver == "gpu.example.com"}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-574}
spec:
  driver: gpu.example.com
  pool: {name: node-574, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-1
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 40Gi}
  - name: gpu-2
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-3
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-574
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-351}
spec:
  driver: gpu.example.com
  pool: {name: node-351, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-1
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 80Gi}
  nodeName: node-351
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-044}
spec:
  driver: gpu.example.com
  pool: {name: node-044, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-1
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-044
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  nodeName: node-351
status: {phase: Running, startTime: '2025-03-04T08:00:00Z'}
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
    image: shop/api:latest
    resources:
      limits: {cpu: '1'}
  nodeName: node-574
status: {phase: Running, startTime: '2025-03-09T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  nodeName: node-374
status: {phase: Running, startTime: '2025-03-01T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 1500m, memory: 200M}
  nodeName: node-044
status: {phase: Running, startTime: '2025-03-08T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
  nodeName: node-351
status: {phase: Running, startTime: '2025-03-18T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: '0.25', memory: 1e9}
  - {name: c1, image: shop/api}
  nodeName: node-374
status: {phase: Running, startTime: '2025-03-04T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 200M}
  nodeName: node-044
status: {phase: Running, startTime: '2025-03-05T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 333m, memory: 64Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 200M}
  nodeName: node-374
status: {phase: Running, startTime: '2025-03-25T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-0-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].colour == "red"'}
    constraints:
    - {matchAttribute: gpu.example.com/numa}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-1, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: '10 / device.attributes["gpu.example.com"].numa > 1'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-2, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: '10 / device.attributes["gpu.example.com"].numa > 1'}
        allocationMode: ExactCount
        count: 2
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-0-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-0-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 64Mi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 64Mi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-1-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-1-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 200M}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-2-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-2-0, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      firstAvailable:
      - {name: s0, deviceClassName: gpu, allocationMode: ExactCount, count: 2}
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.capacity["gpu.example.com"].cores.isGreaterThan(quantity("1"))'}
        allocationMode: ExactCount
        count: 2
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-3-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-3-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, allocationMode: ExactCount, count: 2}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-3-1, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'has(device.attributes["gpu.example.com"].colour) && device.attributes["gpu.example.com"].colour
              == "red"'}
        allocationMode: All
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-3-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-4-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-4-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu}
    - name: r1
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].model == "large" || device.attributes["gpu.example.com"].colour
              == "red"'}
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].model == "large"'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-4-1, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].model == "large" || device.attributes["gpu.example.com"].colour
              == "red"'}
    constraints:
    - {matchAttribute: gpu.example.com/numa}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-4-2, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: '10 / device.attributes["gpu.example.com"].numa > 1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-4-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-4-2}
