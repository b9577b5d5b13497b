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
  name: node-309
  labels: {kubernetes.io/hostname: node-309, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-768
  labels: {kubernetes.io/hostname: node-768, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-672
  labels: {kubernetes.io/hostname: node-672, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-766
  labels: {kubernetes.io/hostname: node-766, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r4}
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
metadata: {name: node-309}
spec:
  driver: gpu.example.com
  pool: {name: node-309, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci1}
      shared: {bool: false}
    capacity:
      memory: {value: 40Gi}
  - name: gpu-1
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-2
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
      shared: {bool: false}
    capacity:
      memory: {value: 40Gi}
  - name: gpu-3
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
      shared: {bool: true}
    capacity:
      memory: {value: 80Gi}
  nodeName: node-309
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-768}
spec:
  driver: gpu.example.com
  pool: {name: node-768, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-1
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
      shared: {bool: true}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-768
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-672}
spec:
  driver: gpu.example.com
  pool: {name: node-672, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-672
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-766}
spec:
  driver: gpu.example.com
  pool: {name: node-766, generation: 2, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci1}
      shared: {bool: false}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-766
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-766-stale}
spec:
  driver: gpu.example.com
  pool: {name: node-766, generation: 1, resourceSliceCount: 1}
  devices:
  - name: old-0
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 40Gi}
  - name: old-1
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-766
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
  - name: nic-1
    attributes:
      resource.kubernetes.io/pcieRoot: {string: pci0}
  - name: nic-2
    attributes:
      resource.kubernetes.io/pcieRoot: {string: pci1}
  - name: nic-3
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
  - name: nic-2
    attributes:
      resource.kubernetes.io/pcieRoot: {string: pci1}
  nodeSelector:
    nodeSelectorTerms:
    - matchExpressions:
      - key: topology.kubernetes.io/zone
        operator: In
        values: [zone-b]
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: zone-a}
spec:
  driver: nic.example.com
  pool: {name: zone-a, generation: 1, resourceSliceCount: 1}
  devices:
  - name: nic-0
    attributes:
      resource.kubernetes.io/pcieRoot: {string: pci1}
  - name: nic-1
    attributes:
      resource.kubernetes.io/pcieRoot: {string: pci1}
  - name: nic-2
    attributes:
      resource.kubernetes.io/pcieRoot: {string: pci0}
  - name: nic-3
    attributes:
      resource.kubernetes.io/pcieRoot: {string: pci1}
  nodeSelector:
    nodeSelectorTerms:
    - matchExpressions:
      - key: topology.kubernetes.io/zone
        operator: In
        values: [zone-a]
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
  allNodes: true
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: db, rev: r2}
  uid: uid-run-0
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  nodeName: node-768
  resourceClaims:
  - {name: gpu, resourceClaimName: held-run-0}
status: {phase: Running, startTime: '2025-03-19T08:00:00Z'}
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
      - {request: r0, driver: gpu.example.com, pool: node-768, device: gpu-0}
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values: [node-768]
  reservedFor:
  - {resource: pods, name: run-0, uid: uid-run-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: cache, rev: r1}
  uid: uid-run-1
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  nodeName: node-309
  resourceClaims:
  - {name: gpu, resourceClaimName: held-run-1}
status: {phase: Running, startTime: '2025-03-27T08:00:01Z'}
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
      - {request: r0, driver: gpu.example.com, pool: node-309, device: gpu-2}
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values: [node-309]
  reservedFor:
  - {resource: pods, name: run-1, uid: uid-run-1}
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
    image: tiny:1
    resources:
      limits: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-0-0}
  - {name: c0, resourceClaimName: new-0-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: for-new-0-0, namespace: shop}
spec:
  spec:
    devices:
      requests:
      - name: extra
        exactly: {deviceClassName: licence}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.capacity["gpu.example.com"].memory.sub(quantity("8Gi")).isLessThan(quantity("40Gi"))'}
        allocationMode: ExactCount
        count: 2
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'cel.bind(gpu, device.attributes["gpu.example.com"], gpu.model in ["large", "huge"] || gpu.numa
              == 1)'}
    - name: extra
      exactly: {deviceClassName: nic}
    constraints:
    - matchAttribute: gpu.example.com/numa
      requests: [r0]
    - matchAttribute: resource.kubernetes.io/pcieRoot
      requests: [r0, extra]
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
    image: tiny:1
    resources:
      limits: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-0-0}
  - {name: c0, resourceClaimName: held-run-1}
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
    image: tiny:1
    resources:
      limits: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-0-0}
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 1e9}
  affinity:
    nodeAffinity: {}
  resourceClaims:
  - {name: c0, resourceClaimName: held-run-0}
  - {name: c1, resourceClaimName: new-1-0}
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
        - cel: {expression: 'cel.bind(gpu, device.attributes["gpu.example.com"], gpu.model in ["large", "huge"] || gpu.numa
              == 1)'}
        allocationMode: ExactCount
        count: 2
    - name: extra
      exactly: {deviceClassName: nic}
    constraints:
    - matchAttribute: gpu.example.com/numa
      requests: [r0]
    - matchAttribute: resource.kubernetes.io/pcieRoot
      requests: [r0, extra]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 1e9}
  affinity:
    nodeAffinity: {}
  resourceClaims:
  - {name: c0, resourceClaimName: new-1-0}
  nodeSelector: {disk: ssd}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 1e9}
  affinity:
    nodeAffinity: {}
  resourceClaims:
  - {name: c0, resourceClaimName: held-run-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {memory: 64Mi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 21
        preference:
          matchExpressions:
          - {key: rack, operator: DoesNotExist}
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-b, zone-a]
      - weight: 68
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-2-0}
  - {name: c0, resourceClaimName: held-run-0}
  - {name: c1, resourceClaimName: new-2-0}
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
          - cel: {expression: 'device.driver.split(".")[0] == "gpu" && device.attributes["gpu.example.com"].model.indexOf("a")
                == 2'}
          allocationMode: All
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-2-0, namespace: shop}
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
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {memory: 64Mi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 21
        preference:
          matchExpressions:
          - {key: rack, operator: DoesNotExist}
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-b, zone-a]
      - weight: 68
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-2-0}
  - {name: c0, resourceClaimName: new-2-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 200M}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 49
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
      - weight: 17
        preference:
          matchFields:
          - key: metadata.name
            operator: In
            values: [node-766]
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-3-0}
  - {name: c0, resourceClaimName: held-run-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: for-new-3-0, namespace: shop}
spec:
  spec:
    devices:
      requests:
      - name: r0
        exactly:
          deviceClassName: gpu
          selectors:
          - cel: {expression: '[0, 2].exists(n, n == device.attributes["gpu.example.com"].numa)'}
