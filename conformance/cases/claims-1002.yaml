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
  name: node-217
  labels: {kubernetes.io/hostname: node-217, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-357
  labels: {kubernetes.io/hostname: node-357, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-358
  labels: {kubernetes.io/hostname: node-358, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-148
  labels: {kubernetes.io/hostname: node-148, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-273
  labels: {kubernetes.io/hostname: node-273, disk: ssd, gen: '4', rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-795
  labels: {kubernetes.io/hostname: node-795, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-888
  labels: {kubernetes.io/hostname: node-888, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-437
  labels: {kubernetes.io/hostname: node-437, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-187
  labels: {kubernetes.io/hostname: node-187, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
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
metadata: {name: node-217}
spec:
  driver: gpu.example.com
  pool: {name: node-217, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
      shared: {bool: true}
    capacity:
      memory: {value: 40Gi}
  - name: gpu-1
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-2
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 40Gi}
  - name: gpu-3
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-217
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-357}
spec:
  driver: gpu.example.com
  pool: {name: node-357, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
      shared: {bool: true}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-1
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-2
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci1}
      shared: {bool: true}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-3
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
      shared: {bool: true}
    capacity:
      memory: {value: 80Gi}
  nodeName: node-357
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-148}
spec:
  driver: gpu.example.com
  pool: {name: node-148, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 40Gi}
  - name: gpu-1
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
      shared: {bool: true}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-2
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
      shared: {bool: true}
    capacity:
      memory: {value: 40Gi}
  - name: gpu-3
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-148
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-273}
spec:
  driver: gpu.example.com
  pool: {name: node-273, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
      shared: {bool: true}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-273
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-795}
spec:
  driver: gpu.example.com
  pool: {name: node-795, generation: 2, resourceSliceCount: 1}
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
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci0}
      shared: {bool: true}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-2
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-3
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci0}
      shared: {bool: true}
    capacity:
      memory: {value: 80Gi}
  nodeName: node-795
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-888}
spec:
  driver: gpu.example.com
  pool: {name: node-888, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
      shared: {bool: false}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-888
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-437}
spec:
  driver: gpu.example.com
  pool: {name: node-437, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-437
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-795-stale}
spec:
  driver: gpu.example.com
  pool: {name: node-795, generation: 1, resourceSliceCount: 1}
  devices:
  - name: old-0
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 40Gi}
  - name: old-1
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-795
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
      resource.kubernetes.io/pcieRoot: {string: pci1}
  nodeSelector:
    nodeSelectorTerms:
    - matchExpressions:
      - key: topology.kubernetes.io/zone
        operator: In
        values: [zone-c]
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: zone-b}
spec:
  driver: nic.example.com
  pool: {name: zone-b, generation: 1, resourceSliceCount: 1}
  devices:
  - name: nic-0
    attributes:
      resource.kubernetes.io/pcieRoot: {string: pci1}
  - name: nic-1
    attributes:
      resource.kubernetes.io/pcieRoot: {string: pci0}
  nodeSelector:
    nodeSelectorTerms:
    - matchExpressions:
      - key: topology.kubernetes.io/zone
        operator: In
        values: [zone-b]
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
  allNodes: true
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  nodeName: node-358
status: {phase: Running, startTime: '2025-03-05T08:00:00Z'}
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
      - {request: r0, driver: gpu.example.com, pool: node-795, device: gpu-3}
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values: [node-795]
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  nodeName: node-437
status: {phase: Running, startTime: '2025-03-08T08:00:01Z'}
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
      - {request: r0, driver: gpu.example.com, pool: node-148, device: gpu-0}
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values: [node-148]
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
  nodeName: node-888
status: {phase: Running, startTime: '2025-03-05T08:00:02Z'}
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
      - {request: r0, driver: gpu.example.com, pool: node-357, device: gpu-0}
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values: [node-357]
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 1e9}
  nodeName: node-187
status: {phase: Running, startTime: '2025-03-05T08:00:03Z'}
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
      - {request: r0, driver: gpu.example.com, pool: node-795, device: gpu-1}
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values: [node-795]
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: db, rev: r1}
  uid: uid-run-4
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 333m, memory: 1e9}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 1Gi}
  nodeName: node-437
  resourceClaims:
  - {name: gpu, resourceClaimName: held-run-4}
status: {phase: Running, startTime: '2025-03-01T08:00:04Z'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: held-run-4, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu}
status:
  allocation:
    devices:
      results:
      - {request: r0, driver: gpu.example.com, pool: node-437, device: gpu-0}
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values: [node-437]
  reservedFor:
  - {resource: pods, name: run-4, uid: uid-run-4}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  resourceClaims:
  - {name: c0, resourceClaimName: new-0-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, allocationMode: All, adminAccess: true}
    - name: extra
      exactly: {deviceClassName: nic}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-1, namespace: shop}
spec:
  devices:
    requests:
    - name: extra
      exactly: {deviceClassName: nic}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  resourceClaims:
  - {name: c0, resourceClaimName: new-0-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  resourceClaims:
  - {name: c0, resourceClaimName: held-run-3}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-3
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  resourceClaims:
  - {name: c0, resourceClaimName: held-run-0}
  nodeSelector: {disk: ssd}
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 83
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['3']
          - key: rack
            operator: NotIn
            values: [r1]
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-1-0}
  - {name: c0, resourceClaimName: held-run-2}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: for-new-1-0, namespace: shop}
spec:
  spec:
    devices:
      requests:
      - name: r0
        exactly:
          deviceClassName: gpu
          selectors:
          - cel: {expression: 'has(device.attributes["gpu.example.com"].shared) && device.attributes["gpu.example.com"].shared'}
          allocationMode: All
      - name: r1
        exactly:
          deviceClassName: gpu
          selectors:
          - cel: {expression: 'device.attributes["gpu.example.com"].model.replace("l", "x").substring(0, 2) == "xa"'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-1-2, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].model.upperAscii().endsWith("GE")'}
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'has(device.attributes["gpu.example.com"].shared) && device.attributes["gpu.example.com"].shared'}
        allocationMode: ExactCount
        count: 2
    constraints:
    - matchAttribute: gpu.example.com/numa
      requests: [r0]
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 83
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['3']
          - key: rack
            operator: NotIn
            values: [r1]
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-1-0}
  - {name: c0, resourceClaimName: new-0-0}
  - {name: c1, resourceClaimName: new-1-1}
  nodeSelector: {disk: hdd}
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 83
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['3']
          - key: rack
            operator: NotIn
            values: [r1]
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-1-0}
  - {name: c0, resourceClaimName: held-run-2}
  - {name: c1, resourceClaimName: new-0-1}
  - {name: c2, resourceClaimName: new-1-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-3
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 83
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['3']
          - key: rack
            operator: NotIn
            values: [r1]
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-1-0}
  - {name: c0, resourceClaimName: held-run-3}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-2-0}
  - {name: c0, resourceClaimName: held-run-1}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: for-new-2-0, namespace: shop}
spec:
  spec:
    devices:
      requests:
      - name: r0
        exactly:
          deviceClassName: gpu
          selectors:
          - cel: {expression: 'device.capacity["gpu.example.com"].memory.sub(quantity("8Gi")).isLessThan(quantity("40Gi"))'}
          allocationMode: All
          adminAccess: true
      - name: extra
        exactly: {deviceClassName: licence}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-2-3, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'has(device.attributes["gpu.example.com"].shared) && device.attributes["gpu.example.com"].shared'}
        allocationMode: ExactCount
        count: 2
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-2-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-2-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-3
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-2-0}
  - {name: c0, resourceClaimName: held-run-0}
  - {name: c1, resourceClaimName: new-2-3}
  nodeSelector: {disk: hdd}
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
    image: shop/web:2
    resources:
      limits: {cpu: 333m, memory: 1Gi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: NotIn
            values: [node-273]
        - matchExpressions:
          - key: gen
            operator: Lt
            values: ['5']
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 48
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-c]
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 77
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 74
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['3']
          - key: rack
            operator: NotIn
            values: [r1]
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-3-0}
  - {name: c0, resourceClaimName: new-0-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: for-new-3-0, namespace: shop}
spec:
  spec:
    devices:
      requests:
      - name: r0
        exactly: {deviceClassName: gpu, allocationMode: ExactCount, count: 2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-b]
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
  nodeSelector: {disk: hdd}
  resourceClaims:
  - {name: c0, resourceClaimName: new-4-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-4-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, adminAccess: true}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-b]
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
  nodeSelector: {disk: hdd}
  resourceClaims:
  - {name: c0, resourceClaimName: held-run-4}
