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
  name: node-388
  labels: {kubernetes.io/hostname: node-388, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-934
  labels: {kubernetes.io/hostname: node-934, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-434
  labels: {kubernetes.io/hostname: node-434, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-708
  labels: {kubernetes.io/hostname: node-708, disk: hdd, gen: '5', rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-168
  labels: {kubernetes.io/hostname: node-168, disk: hdd, gen: '4'}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-513
  labels: {kubernetes.io/hostname: node-513, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-377
  labels: {kubernetes.io/hostname: node-377, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-b, rack: r2}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-392
  labels: {kubernetes.io/hostname: node-392, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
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
metadata: {name: node-388}
spec:
  driver: gpu.example.com
  pool: {name: node-388, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-388
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-934}
spec:
  driver: gpu.example.com
  pool: {name: node-934, generation: 1, resourceSliceCount: 1}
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
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-934
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-434}
spec:
  driver: gpu.example.com
  pool: {name: node-434, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-1
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-2
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-3
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 80Gi}
  nodeName: node-434
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-708}
spec:
  driver: gpu.example.com
  pool: {name: node-708, generation: 1, resourceSliceCount: 1}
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
      numa: {int: 0}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-708
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-168}
spec:
  driver: gpu.example.com
  pool: {name: node-168, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-1
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-2
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 40Gi}
  - name: gpu-3
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 80Gi}
  nodeName: node-168
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-513}
spec:
  driver: gpu.example.com
  pool: {name: node-513, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-1
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-513
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-392}
spec:
  driver: gpu.example.com
  pool: {name: node-392, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 40Gi}
  - name: gpu-1
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 80Gi}
  nodeName: node-392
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
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 200M}
  nodeName: node-513
status: {phase: Running, startTime: '2025-03-05T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 64Mi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 1e9}
  nodeName: node-168
status: {phase: Running, startTime: '2025-03-15T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  nodeName: node-513
status: {phase: Running, startTime: '2025-03-27T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m}
  nodeName: node-708
status: {phase: Running, startTime: '2025-03-11T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
  nodeName: node-934
status: {phase: Running, startTime: '2025-03-07T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 200M}
  nodeName: node-388
status: {phase: Running, startTime: '2025-03-19T08:00:05Z'}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 200M}
  nodeName: node-934
status: {phase: Running, startTime: '2025-03-05T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1Gi}
  nodeName: node-168
status: {phase: Running, startTime: '2025-03-18T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 1e9}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 1e9}
  nodeName: node-934
status: {phase: Running, startTime: '2025-03-22T08:00:08Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 64Mi}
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
        - cel: {expression: 'device.capacity["gpu.example.com"].memory.compareTo(quantity("40Gi")) >= 0'}
        allocationMode: ExactCount
        count: 2
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-1, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      firstAvailable:
      - {name: s0, deviceClassName: gpu}
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].numa in [0] || device.attributes["gpu.example.com"].model.startsWith("sm")'}
        allocationMode: ExactCount
        count: 2
    constraints:
    - {matchAttribute: gpu.example.com/numa}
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
        - cel: {expression: 'device.attributes["gpu.example.com"].numa in [0] || device.attributes["gpu.example.com"].model.startsWith("sm")'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 64Mi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-0-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 64Mi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-0-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: 500m, memory: 200M}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-1-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-1-0, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].numa in [0] || device.attributes["gpu.example.com"].model.startsWith("sm")'}
        allocationMode: All
    - name: r1
      exactly: {deviceClassName: gpu}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 200M}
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
      - name: s0
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.capacity["gpu.example.com"].memory.compareTo(quantity("40Gi")) >= 0'}
      - {name: s1, deviceClassName: gpu}
    constraints:
    - {matchAttribute: gpu.example.com/numa}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-2-1, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].numa in [0] || device.attributes["gpu.example.com"].model.startsWith("sm")'}
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].firmware.isGreaterThan(semver("1.5.0"))'}
    - name: r1
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].model == "large"'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 200M}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-2-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 200M}
  schedulingGates:
  - {name: example.com/quota}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-3-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-3-0, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].numa in [0] || device.attributes["gpu.example.com"].model.startsWith("sm")'}
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].model == "large"'}
        allocationMode: ExactCount
        count: 2
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-3-1, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu}
    - name: r1
      exactly: {deviceClassName: gpu}
    constraints:
    - {matchAttribute: gpu.example.com/numa}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 200M}
  schedulingGates:
  - {name: example.com/quota}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-3-1}
