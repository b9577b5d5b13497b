apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {team: retail, resource.kubernetes.io/admin-access: 'true'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: lab
  labels: {team: research, resource.kubernetes.io/admin-access: 'true'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-714
  labels: {kubernetes.io/hostname: node-714, disk: hdd, gen: '1'}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-681
  labels: {kubernetes.io/hostname: node-681, disk: ssd, gen: '4'}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-318
  labels: {kubernetes.io/hostname: node-318, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-175
  labels: {kubernetes.io/hostname: node-175, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-225
  labels: {kubernetes.io/hostname: node-225, disk: ssd, gen: '3', rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-590
  labels: {kubernetes.io/hostname: node-590, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-041
  labels: {kubernetes.io/hostname: node-041, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-b, rack: r2}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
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
metadata: {name: node-714}
spec:
  driver: gpu.example.com
  pool: {name: node-714, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci1}
      shared: {bool: true}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-1
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci1}
      shared: {bool: false}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-2
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci1}
      shared: {bool: true}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-3
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
      shared: {bool: true}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-714
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-681}
spec:
  driver: gpu.example.com
  pool: {name: node-681, generation: 2, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 40Gi}
  - name: gpu-1
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 40Gi}
  - name: gpu-2
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
      shared: {bool: true}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-3
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci1}
      shared: {bool: false}
    capacity:
      memory: {value: 80Gi}
  nodeName: node-681
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-318}
spec:
  driver: gpu.example.com
  pool: {name: node-318, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
      shared: {bool: true}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-1
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci0}
      shared: {bool: true}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-2
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci1}
      shared: {bool: false}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-3
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-318
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-225}
spec:
  driver: gpu.example.com
  pool: {name: node-225, generation: 2, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
      shared: {bool: false}
    capacity:
      memory: {value: 80Gi}
  nodeName: node-225
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-590}
spec:
  driver: gpu.example.com
  pool: {name: node-590, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 40Gi}
  - name: gpu-1
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-590
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-041}
spec:
  driver: gpu.example.com
  pool: {name: node-041, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
      shared: {bool: false}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-1
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci0}
      shared: {bool: true}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-2
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-3
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-041
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-681-stale}
spec:
  driver: gpu.example.com
  pool: {name: node-681, generation: 1, resourceSliceCount: 1}
  devices:
  - name: old-0
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 16Gi}
  - name: old-1
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-681
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-225-stale}
spec:
  driver: gpu.example.com
  pool: {name: node-225, generation: 1, resourceSliceCount: 1}
  devices:
  - name: old-0
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 40Gi}
  - name: old-1
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-225
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: nic}
spec:
  selectors:
  - cel: {expression: device.driver == "nic.example.com"}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: zone-c}
spec:
  driver: nic.example.com
  pool: {name: zone-c, generation: 1, resourceSliceCount: 1}
  devices:
  - name: nic-0
    attributes:
      resource.kubernetes.io/pcieRoot: {string: pci0}
  - name: nic-1
    attributes:
      resource.kubernetes.io/pcieRoot: {string: pci1}
  - name: nic-2
    attributes:
      resource.kubernetes.io/pcieRoot: {string: pci1}
  nodeSelector:
    nodeSelectorTerms:
    - matchExpressions:
      - key: topology.kubernetes.io/zone
        operator: In
        values: [zone-c]
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: licence}
spec:
  selectors:
  - cel: {expression: device.driver == "licence.example.com"}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: seats}
spec:
  driver: licence.example.com
  pool: {name: seats, generation: 1, resourceSliceCount: 1}
  devices:
  - {name: seat-0}
  - {name: seat-1}
  - {name: seat-2}
  - {name: seat-3}
  - {name: seat-4}
  allNodes: true
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 1e9}
  nodeName: node-590
status: {phase: Running, startTime: '2025-03-27T08:00:00Z'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: held-run-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu}
status:
  allocation:
    devices:
      results:
      - {request: r0, driver: gpu.example.com, pool: node-041, device: gpu-2}
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values: [node-041]
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  nodeName: node-590
status: {phase: Running, startTime: '2025-03-04T08:00:01Z'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: held-run-1, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu}
status:
  allocation:
    devices:
      results:
      - {request: r0, driver: gpu.example.com, pool: node-681, device: gpu-0}
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values: [node-681]
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 50m}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 1e9}
  nodeName: node-318
status: {phase: Running, startTime: '2025-03-06T08:00:02Z'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: held-run-2, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu}
status:
  allocation:
    devices:
      results:
      - {request: r0, driver: gpu.example.com, pool: node-714, device: gpu-3}
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values: [node-714]
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: db, rev: r2}
  uid: uid-run-3
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 64Mi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 64Mi}
  nodeName: node-714
  resourceClaims:
  - {name: gpu, resourceClaimName: held-run-3}
status: {phase: Running, startTime: '2025-03-23T08:00:03Z'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: held-run-3, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu}
status:
  allocation:
    devices:
      results:
      - {request: r0, driver: gpu.example.com, pool: node-714, device: gpu-2}
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values: [node-714]
  reservedFor:
  - {resource: pods, name: run-3, uid: uid-run-3}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-0-0}
  - {name: c0, resourceClaimName: held-run-3}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: for-new-0-0, namespace: shop}
spec:
  spec:
    devices:
      requests:
      - name: r0
        firstAvailable:
        - {name: s0, deviceClassName: gpu}
        - name: s1
          deviceClassName: gpu
          selectors:
          - cel: {expression: '!has(device.attributes["other.example.com"].model)'}
      constraints:
      - matchAttribute: gpu.example.com/numa
        requests: [r0]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  resourceClaims:
  - {name: c0, resourceClaimName: new-1-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-1-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].firmware.compareTo(semver("2.0.1-rc.1")) < 0'}
    - name: r1
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        selectors:
        - cel: {expression: '!("shared" in device.attributes["gpu.example.com"])'}
        allocationMode: All
      - {name: s1, deviceClassName: gpu}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  resourceClaims:
  - {name: c0, resourceClaimName: held-run-3}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 1e9}
  resourceClaims:
  - {name: c0, resourceClaimName: held-run-1}
  nodeSelector: {disk: ssd}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  affinity:
    nodeAffinity: {}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-3-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: for-new-3-0, namespace: shop}
spec:
  spec:
    devices:
      requests:
      - name: r0
        exactly: {deviceClassName: gpu}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  affinity:
    nodeAffinity: {}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-3-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: 333m, memory: 64Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {memory: 200M}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 95
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
      - weight: 24
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['3']
  resourceClaims:
  - {name: c0, resourceClaimName: held-run-0}
  - {name: c1, resourceClaimName: new-1-0}
  nodeSelector: {disk: hdd}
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
        - cel: {expression: 'device.capacity["gpu.example.com"].memory.add(1).asInteger() > 20000000000'}
    - name: extra
      exactly: {deviceClassName: nic}
    constraints:
    - {matchAttribute: gpu.example.com/numa}
    - matchAttribute: resource.kubernetes.io/pcieRoot
      requests: [r0, extra]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: 333m, memory: 64Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {memory: 200M}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 95
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
      - weight: 24
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['3']
  resourceClaims:
  - {name: c0, resourceClaimName: new-4-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-2
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: 333m, memory: 64Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {memory: 200M}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 95
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
      - weight: 24
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['3']
  resourceClaims:
  - {name: c0, resourceClaimName: held-run-2}
  nodeSelector: {disk: ssd}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml'}
  resourceClaims:
  - {name: c0, resourceClaimName: held-run-2}
  nodeSelector: {disk: ssd}
