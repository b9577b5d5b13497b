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
  name: node-433
  labels: {kubernetes.io/hostname: node-433, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-635
  labels: {kubernetes.io/hostname: node-635, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-444
  labels: {kubernetes.io/hostname: node-444, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-939
  labels: {kubernetes.io/hostname: node-939, disk: hdd, gen: '3'}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-418
  labels: {kubernetes.io/hostname: node-418, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-339
  labels: {kubernetes.io/hostname: node-339, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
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
metadata: {name: node-635}
spec:
  driver: gpu.example.com
  pool: {name: node-635, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-1
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-2
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-3
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-635
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-444}
spec:
  driver: gpu.example.com
  pool: {name: node-444, generation: 1, resourceSliceCount: 1}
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
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-2
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 40Gi}
  - name: gpu-3
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-444
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-339}
spec:
  driver: gpu.example.com
  pool: {name: node-339, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-339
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
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  nodeName: node-939
status: {phase: Running, startTime: '2025-03-23T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
  - {name: c1, image: 'reg.example:5000/ml'}
  nodeName: node-418
status: {phase: Running, startTime: '2025-03-14T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  nodeName: node-939
status: {phase: Running, startTime: '2025-03-03T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m}
  nodeName: node-433
status: {phase: Running, startTime: '2025-03-23T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 200M}
  nodeName: node-444
status: {phase: Running, startTime: '2025-03-27T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: '0.25', memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 1500Mi}
  nodeName: node-418
status: {phase: Running, startTime: '2025-03-26T08:00:05Z'}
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
      requests: {cpu: '1', memory: 1e9}
  nodeName: node-939
status: {phase: Running, startTime: '2025-03-06T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 1e9}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  schedulingGates:
  - {name: example.com/quota}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-0-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-0, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].numa in [0] || device.attributes["gpu.example.com"].model.startsWith("sm")'}
        allocationMode: ExactCount
        count: 2
    - name: r1
      exactly: {deviceClassName: gpu}
    constraints:
    - {matchAttribute: gpu.example.com/numa}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-1, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      firstAvailable:
      - {name: s0, deviceClassName: gpu, allocationMode: All}
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].firmware.isGreaterThan(semver("1.5.0"))'}
        allocationMode: ExactCount
        count: 2
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-2, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu}
    constraints:
    - {matchAttribute: gpu.example.com/numa}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 1e9}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  schedulingGates:
  - {name: example.com/quota}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-0-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 1e9}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  schedulingGates:
  - {name: example.com/quota}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-0-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 1e9}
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
    - name: r1
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].model == "large"'}
    constraints:
    - {matchAttribute: gpu.example.com/numa}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-1-1, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].numa in [0] || device.attributes["gpu.example.com"].model.startsWith("sm")'}
    - name: r1
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.capacity["gpu.example.com"].memory.compareTo(quantity("40Gi")) >= 0'}
    constraints:
    - {matchAttribute: gpu.example.com/numa}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-1-2, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu}
    constraints:
    - {matchAttribute: gpu.example.com/numa}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-1-3, namespace: shop}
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
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-1-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-1-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-3
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-1-3}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 64Mi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-2-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-2-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.capacity["gpu.example.com"].memory.compareTo(quantity("40Gi")) >= 0'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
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
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].model == "large"'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: 333m, memory: 200M}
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
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].firmware.isGreaterThan(semver("1.5.0"))'}
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].firmware.isGreaterThan(semver("1.5.0"))'}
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
        - cel: {expression: 'device.capacity["gpu.example.com"].memory.compareTo(quantity("40Gi")) >= 0'}
    - name: r1
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].firmware.isGreaterThan(semver("1.5.0"))'}
        allocationMode: ExactCount
        count: 2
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
      exactly: {deviceClassName: gpu, allocationMode: ExactCount, count: 2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: 333m, memory: 200M}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-4-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-2
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: 333m, memory: 200M}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-4-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 64Mi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-5-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-5-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-5-1, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.capacity["gpu.example.com"].memory.compareTo(quantity("40Gi")) >= 0'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-5-2, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].numa in [0] || device.attributes["gpu.example.com"].model.startsWith("sm")'}
        allocationMode: ExactCount
        count: 2
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].firmware.isGreaterThan(semver("1.5.0"))'}
        allocationMode: All
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-1
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 64Mi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-5-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-2
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 64Mi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-5-2}
