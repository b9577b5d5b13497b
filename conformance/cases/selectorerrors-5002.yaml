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
  name: node-415
  labels: {kubernetes.io/hostname: node-415, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r2}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-088
  labels: {kubernetes.io/hostname: node-088, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-094
  labels: {kubernetes.io/hostname: node-094, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-128
  labels: {kubernetes.io/hostname: node-128, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-604
  labels: {kubernetes.io/hostname: node-604, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-263
  labels: {kubernetes.io/hostname: node-263, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-648
  labels: {kubernetes.io/hostname: node-648, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-652
  labels: {kubernetes.io/hostname: node-652, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-108
  labels: {kubernetes.io/hostname: node-108, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-b, rack: r1}
spec:
  taints:
  - {key: node.kubernetes.io/not-ready, effect: NoExecute}
  - {key: spot, effect: NoSchedule, value: b}
  - {key: old, effect: NoSchedule, value: a}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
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
metadata: {name: node-415}
spec:
  driver: gpu.example.com
  pool: {name: node-415, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 40Gi}
  - name: gpu-1
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 40Gi}
  - name: gpu-2
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-3
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-415
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-088}
spec:
  driver: gpu.example.com
  pool: {name: node-088, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 40Gi}
  - name: gpu-1
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 2.0.1}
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
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-088
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-094}
spec:
  driver: gpu.example.com
  pool: {name: node-094, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-094
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-128}
spec:
  driver: gpu.example.com
  pool: {name: node-128, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-128
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-263}
spec:
  driver: gpu.example.com
  pool: {name: node-263, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-1
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 80Gi}
  nodeName: node-263
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-652}
spec:
  driver: gpu.example.com
  pool: {name: node-652, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-652
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-108}
spec:
  driver: gpu.example.com
  pool: {name: node-108, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 80Gi}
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
      memory: {value: 80Gi}
  - name: gpu-3
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-108
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  nodeName: node-094
status: {phase: Running, startTime: '2025-03-28T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 50m}
  - name: c1
    image: tiny:1
    resources:
      limits: {cpu: 1500m, memory: 200M}
  nodeName: node-094
status: {phase: Running, startTime: '2025-03-04T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: 1Gi}
  nodeName: node-128
status: {phase: Succeeded, startTime: '2025-03-04T08:00:02Z'}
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
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  - name: c1
    image: shop/api:latest
    resources:
      limits: {cpu: '0.25', memory: 1Gi}
  nodeName: node-128
status: {phase: Running, startTime: '2025-03-08T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 1e9}
  nodeName: node-652
status: {phase: Running, startTime: '2025-03-26T08:00:04Z'}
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
    image: shop/api
    resources:
      limits: {cpu: '0.25', memory: 1Gi}
  nodeName: node-604
status: {phase: Running, startTime: '2025-03-03T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  nodeName: node-652
status: {phase: Running, startTime: '2025-03-17T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1e9}
  nodeName: node-604
status: {phase: Running, startTime: '2025-03-22T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  nodeName: node-415
status: {phase: Running, startTime: '2025-03-08T08:00:08Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-9
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {memory: 1Gi}
  nodeName: node-652
status: {phase: Running, startTime: '2025-03-13T08:00:09Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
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
      exactly: {deviceClassName: gpu}
    - name: r1
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.capacity["gpu.example.com"].cores.isGreaterThan(quantity("1"))'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-1, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, allocationMode: All}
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
        - cel: {expression: 'device.capacity["gpu.example.com"].cores.isGreaterThan(quantity("1"))'}
        allocationMode: ExactCount
        count: 2
    constraints:
    - {matchAttribute: gpu.example.com/numa}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-0-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-0-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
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
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.capacity["gpu.example.com"].cores.isGreaterThan(quantity("1"))'}
      - {name: s1, deviceClassName: gpu}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-1-2, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: '10 / device.attributes["gpu.example.com"].numa > 1'}
    constraints:
    - {matchAttribute: gpu.example.com/numa}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-1-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-1-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  - name: c1
    image: shop/api
    resources:
      limits: {cpu: '0.25', memory: 64Mi}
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
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'has(device.attributes["gpu.example.com"].colour) && device.attributes["gpu.example.com"].colour
              == "red"'}
        allocationMode: All
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: '10 / device.attributes["gpu.example.com"].numa > 1'}
        allocationMode: All
    - name: r1
      exactly: {deviceClassName: gpu, allocationMode: All}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-2-1, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: '10 / device.attributes["gpu.example.com"].numa > 1'}
    - name: r1
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: '10 / device.attributes["gpu.example.com"].numa > 1'}
        allocationMode: All
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-2-2, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  - name: c1
    image: shop/api
    resources:
      limits: {cpu: '0.25', memory: 64Mi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-2-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  - name: c1
    image: shop/api
    resources:
      limits: {cpu: '0.25', memory: 64Mi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-2-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m}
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
      exactly: {deviceClassName: gpu}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-3-1, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, allocationMode: ExactCount, count: 2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-3-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 200M}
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
        - cel: {expression: 'device.attributes["gpu.example.com"].colour == "red"'}
      - {name: s1, deviceClassName: gpu}
    constraints:
    - {matchAttribute: gpu.example.com/numa}
