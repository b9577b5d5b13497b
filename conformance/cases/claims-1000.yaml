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
  name: node-455
  labels: {kubernetes.io/hostname: node-455, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-477
  labels: {kubernetes.io/hostname: node-477, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-777
  labels: {kubernetes.io/hostname: node-777, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-520
  labels: {kubernetes.io/hostname: node-520, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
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
metadata: {name: node-455}
spec:
  driver: gpu.example.com
  pool: {name: node-455, generation: 2, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 40Gi}
  - name: gpu-1
    attributes:
      model: {string: large}
      numa: {int: 0}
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
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-3
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
      shared: {bool: false}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-455
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-777}
spec:
  driver: gpu.example.com
  pool: {name: node-777, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-777
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-520}
spec:
  driver: gpu.example.com
  pool: {name: node-520, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-520
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-455-stale}
spec:
  driver: gpu.example.com
  pool: {name: node-455, generation: 1, resourceSliceCount: 1}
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
      numa: {int: 0}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-455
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
metadata: {name: zone-b}
spec:
  driver: nic.example.com
  pool: {name: zone-b, generation: 1, resourceSliceCount: 1}
  devices:
  - name: nic-0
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
      resource.kubernetes.io/pcieRoot: {string: pci0}
  - name: nic-2
    attributes:
      resource.kubernetes.io/pcieRoot: {string: pci0}
  nodeSelector:
    nodeSelectorTerms:
    - matchExpressions:
      - key: topology.kubernetes.io/zone
        operator: In
        values: [zone-a]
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
      resource.kubernetes.io/pcieRoot: {string: pci0}
  - name: nic-3
    attributes:
      resource.kubernetes.io/pcieRoot: {string: pci0}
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
  allNodes: true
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
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 200M}
  nodeName: node-455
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
      - {request: r0, driver: gpu.example.com, pool: node-455, device: gpu-1}
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values: [node-455]
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: web, rev: r1}
  uid: uid-run-1
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 1e9}
  nodeName: node-455
  resourceClaims:
  - {name: gpu, resourceClaimName: held-run-1}
status: {phase: Running, startTime: '2025-03-02T08:00:01Z'}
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
      - {request: r0, driver: gpu.example.com, pool: node-455, device: gpu-2}
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values: [node-455]
  reservedFor:
  - {resource: pods, name: run-1, uid: uid-run-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: web, rev: r2}
  uid: uid-run-2
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 333m, memory: 200M}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  nodeName: node-455
  resourceClaims:
  - {name: gpu, resourceClaimName: held-run-2}
status: {phase: Running, startTime: '2025-03-04T08:00:02Z'}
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
      - {request: r0, driver: gpu.example.com, pool: node-455, device: gpu-0}
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values: [node-455]
  reservedFor:
  - {resource: pods, name: run-2, uid: uid-run-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: web, rev: r1}
  uid: uid-run-3
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  nodeName: node-520
  resourceClaims:
  - {name: gpu, resourceClaimName: held-run-3}
status: {phase: Running, startTime: '2025-03-10T08:00:03Z'}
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
      - {request: r0, driver: gpu.example.com, pool: node-520, device: gpu-0}
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values: [node-520]
  reservedFor:
  - {resource: pods, name: run-3, uid: uid-run-3}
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
      requests: {cpu: 500m, memory: 0.5Gi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
          - {key: rack, operator: Exists}
        - matchExpressions:
          - key: gen
            operator: Lt
            values: ['3']
          - {key: rack, operator: Exists}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 62
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 9
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['4']
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a]
      - weight: 80
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['5']
          - key: rack
            operator: NotIn
            values: [r1]
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-0-0}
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
        - name: s0
          deviceClassName: gpu
          selectors:
          - cel: {expression: 'device.attributes["gpu.example.com"].model.replace("l", "x").substring(0, 2) == "xa"'}
          allocationMode: All
        - name: s1
          deviceClassName: gpu
          selectors:
          - cel: {expression: 'device.capacity["gpu.example.com"].memory.isInteger() && device.capacity["gpu.example.com"].memory.asApproximateFloat()
                < 5e10'}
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
        - cel: {expression: 'device.attributes["gpu.example.com"].model.replace("l", "x").substring(0, 2) == "xa"'}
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
        - cel: {expression: 'device.attributes["gpu.example.com"].model.upperAscii().endsWith("GE")'}
    - name: r1
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: '[0, 2].exists(n, n == device.attributes["gpu.example.com"].numa)'}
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
      requests: {cpu: 500m, memory: 0.5Gi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
          - {key: rack, operator: Exists}
        - matchExpressions:
          - key: gen
            operator: Lt
            values: ['3']
          - {key: rack, operator: Exists}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 62
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 9
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['4']
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a]
      - weight: 80
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['5']
          - key: rack
            operator: NotIn
            values: [r1]
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-0-0}
  - {name: c0, resourceClaimName: new-0-1}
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
      requests: {cpu: 500m, memory: 0.5Gi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
          - {key: rack, operator: Exists}
        - matchExpressions:
          - key: gen
            operator: Lt
            values: ['3']
          - {key: rack, operator: Exists}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 62
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 9
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['4']
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a]
      - weight: 80
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['5']
          - key: rack
            operator: NotIn
            values: [r1]
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-0-0}
  - {name: c0, resourceClaimName: held-run-2}
  - {name: c1, resourceClaimName: new-0-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-3
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
          - {key: rack, operator: Exists}
        - matchExpressions:
          - key: gen
            operator: Lt
            values: ['3']
          - {key: rack, operator: Exists}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 62
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
      - weight: 9
        preference:
          matchExpressions:
          - key: gen
            operator: Lt
            values: ['4']
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a]
      - weight: 80
        preference:
          matchExpressions:
          - key: gen
            operator: Gt
            values: ['5']
          - key: rack
            operator: NotIn
            values: [r1]
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-0-0}
  - {name: c0, resourceClaimName: new-0-2}
  nodeSelector: {disk: hdd}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  resourceClaims:
  - {name: c0, resourceClaimName: held-run-3}
  nodeSelector: {disk: hdd}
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
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 200M}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 54
        preference:
          matchFields:
          - key: metadata.name
            operator: In
            values: [node-777]
      - weight: 79
        preference:
          matchFields:
          - key: metadata.name
            operator: NotIn
            values: [node-520]
  nodeSelector: {disk: hdd}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-2-0}
  - {name: c0, resourceClaimName: new-0-1}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: for-new-2-0, namespace: shop}
spec:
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
          - cel: {expression: 'device.capacity["gpu.example.com"].memory.isGreaterThan(quantity("20G"))'}
      - name: extra
        exactly: {deviceClassName: licence}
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
        - cel: {expression: 'device.attributes["gpu.example.com"].model.matches("^s.*l$") && device.attributes["gpu.example.com"].model.size()
              == 5'}
    - name: r1
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.capacity["gpu.example.com"].memory.sub(quantity("8Gi")).isLessThan(quantity("40Gi"))'}
        allocationMode: ExactCount
        count: 2
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 200M}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 54
        preference:
          matchFields:
          - key: metadata.name
            operator: In
            values: [node-777]
      - weight: 79
        preference:
          matchFields:
          - key: metadata.name
            operator: NotIn
            values: [node-520]
  nodeSelector: {disk: hdd}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-2-0}
  - {name: c0, resourceClaimName: held-run-1}
  - {name: c1, resourceClaimName: new-2-1}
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
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-3-0}
  - {name: c0, resourceClaimName: new-0-1}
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
          - cel: {expression: 'device.capacity["gpu.example.com"].memory.isInteger() && device.capacity["gpu.example.com"].memory.asApproximateFloat()
                < 5e10'}
      - name: r1
        exactly: {deviceClassName: gpu}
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
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-3-0}
  - {name: c0, resourceClaimName: held-run-3}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-3-0}
  - {name: c0, resourceClaimName: held-run-1}
  nodeSelector: {disk: ssd}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-3
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-3-0}
