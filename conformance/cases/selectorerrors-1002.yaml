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
  name: node-143
  labels: {kubernetes.io/hostname: node-143, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-522
  labels: {kubernetes.io/hostname: node-522, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-b}
spec:
  taints:
  - {key: spot, effect: NoSchedule}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-478
  labels: {kubernetes.io/hostname: node-478, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-914
  labels: {kubernetes.io/hostname: node-914, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-b}
spec:
  taints:
  - {key: dedicated, effect: NoSchedule}
  - {key: node.kubernetes.io/not-ready, effect: NoExecute, value: a}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-843
  labels: {kubernetes.io/hostname: node-843, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-300
  labels: {kubernetes.io/hostname: node-300, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-913
  labels: {kubernetes.io/hostname: node-913, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-735
  labels: {kubernetes.io/hostname: node-735, disk: hdd, gen: '1', rack: r4}
spec: {unschedulable: true}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-776
  labels: {kubernetes.io/hostname: node-776, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-c}
spec:
  taints:
  - {key: dedicated, effect: PreferNoSchedule}
  - {key: spot, effect: PreferNoSchedule, value: a}
  - {key: old, effect: PreferNoSchedule, value: a}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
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
metadata: {name: node-143}
spec:
  driver: gpu.example.com
  pool: {name: node-143, generation: 1, resourceSliceCount: 1}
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
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 80Gi}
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
      numa: {int: 1}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-143
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-522}
spec:
  driver: gpu.example.com
  pool: {name: node-522, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 80Gi}
  nodeName: node-522
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-478}
spec:
  driver: gpu.example.com
  pool: {name: node-478, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-478
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-914}
spec:
  driver: gpu.example.com
  pool: {name: node-914, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-914
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-843}
spec:
  driver: gpu.example.com
  pool: {name: node-843, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-1
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-843
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-300}
spec:
  driver: gpu.example.com
  pool: {name: node-300, generation: 1, resourceSliceCount: 1}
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
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-300
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-735}
spec:
  driver: gpu.example.com
  pool: {name: node-735, generation: 1, resourceSliceCount: 1}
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
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-735
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-776}
spec:
  driver: gpu.example.com
  pool: {name: node-776, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 80Gi}
  nodeName: node-776
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 200M}
  nodeName: node-300
status: {phase: Running, startTime: '2025-03-25T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  nodeName: node-522
status: {phase: Running, startTime: '2025-03-10T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: '1'}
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
      exactly: {deviceClassName: gpu, allocationMode: All}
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
        - cel: {expression: 'device.capacity["gpu.example.com"].cores.isGreaterThan(quantity("1"))'}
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
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        selectors:
        - cel: {expression: '10 / device.attributes["gpu.example.com"].numa > 1'}
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'has(device.attributes["gpu.example.com"].colour) && device.attributes["gpu.example.com"].colour
              == "red"'}
        allocationMode: All
    - name: r1
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'has(device.attributes["gpu.example.com"].colour) && device.attributes["gpu.example.com"].colour
              == "red"'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: '1'}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-0-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: '1'}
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
  - {name: c0, image: shop/api}
  tolerations:
  - {key: spot, operator: Exists, effect: NoExecute}
  - {key: node.kubernetes.io/unschedulable, operator: Exists}
  - {key: dedicated, value: a, effect: NoExecute}
  - {key: old, operator: Exists, effect: PreferNoSchedule}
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
        - cel: {expression: 'device.attributes["gpu.example.com"].model == "large" || device.attributes["gpu.example.com"].colour
              == "red"'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-1-1, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu}
    - name: r1
      exactly: {deviceClassName: gpu}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: shop/api}
  tolerations:
  - {key: spot, operator: Exists, effect: NoExecute}
  - {key: node.kubernetes.io/unschedulable, operator: Exists}
  - {key: dedicated, value: a, effect: NoExecute}
  - {key: old, operator: Exists, effect: PreferNoSchedule}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-1-1}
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
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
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
        - cel: {expression: 'device.attributes["gpu.example.com"].colour == "red"'}
    constraints:
    - {matchAttribute: gpu.example.com/numa}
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
        - cel: {expression: 'device.attributes["gpu.example.com"].colour == "red"'}
    constraints:
    - {matchAttribute: gpu.example.com/numa}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-2-2, namespace: shop}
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
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].model == "large"'}
    constraints:
    - {matchAttribute: gpu.example.com/numa}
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
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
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
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-2-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 100m, memory: 1e9}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 200M}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, value: a}
  - {key: spot, operator: Exists}
  - {key: old, operator: Exists, effect: NoExecute}
  - {key: dedicated, effect: PreferNoSchedule}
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
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.capacity["gpu.example.com"].cores.isGreaterThan(quantity("1"))'}
        allocationMode: ExactCount
        count: 2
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
        - cel: {expression: 'device.attributes["gpu.example.com"].colour == "red"'}
        allocationMode: ExactCount
        count: 2
    constraints:
    - {matchAttribute: gpu.example.com/numa}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-3-2, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].colour == "red"'}
    - name: r1
      exactly: {deviceClassName: gpu}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-3-3, namespace: shop}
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
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 100m, memory: 1e9}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 200M}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, value: a}
  - {key: spot, operator: Exists}
  - {key: old, operator: Exists, effect: NoExecute}
  - {key: dedicated, effect: PreferNoSchedule}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-3-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 100m, memory: 1e9}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 200M}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, value: a}
  - {key: spot, operator: Exists}
  - {key: old, operator: Exists, effect: NoExecute}
  - {key: dedicated, effect: PreferNoSchedule}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-3-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-3
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 100m, memory: 1e9}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 200M}
  tolerations:
  - {key: node.kubernetes.io/unschedulable, value: a}
  - {key: spot, operator: Exists}
  - {key: old, operator: Exists, effect: NoExecute}
  - {key: dedicated, effect: PreferNoSchedule}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-3-3}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-4-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-4-0, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-4-1, namespace: lab}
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
metadata: {name: new-4-2, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].model == "large" || device.attributes["gpu.example.com"].colour
              == "red"'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-4-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-2
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-4-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 200M}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-5-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-5-0, namespace: lab}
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
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-5-1, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, allocationMode: ExactCount, count: 2}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-5-2, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, allocationMode: ExactCount, count: 2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-1
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 200M}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-5-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-2
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 200M}
  resourceClaims:
  - {name: gpu, resourceClaimName: new-5-2}
