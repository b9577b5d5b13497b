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
  name: node-253
  labels: {kubernetes.io/hostname: node-253, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-452
  labels: {kubernetes.io/hostname: node-452, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-588
  labels: {kubernetes.io/hostname: node-588, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-920
  labels: {kubernetes.io/hostname: node-920, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-313
  labels: {kubernetes.io/hostname: node-313, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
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
metadata: {name: node-253}
spec:
  driver: gpu.example.com
  pool: {name: node-253, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
      shared: {bool: false}
    capacity:
      memory: {value: 40Gi}
  - name: gpu-1
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-2
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-3
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci0}
      shared: {bool: false}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-253
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-452}
spec:
  driver: gpu.example.com
  pool: {name: node-452, generation: 2, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
      shared: {bool: true}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-1
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci1}
      shared: {bool: true}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-452
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-920}
spec:
  driver: gpu.example.com
  pool: {name: node-920, generation: 2, resourceSliceCount: 1}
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
  - name: gpu-1
    attributes:
      model: {string: small}
      numa: {int: 0}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-2
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-3
    attributes:
      model: {string: large}
      numa: {int: 0}
      firmware: {version: 1.2.0}
      resource.kubernetes.io/pcieRoot: {string: pci1}
      shared: {bool: true}
    capacity:
      memory: {value: 80Gi}
  nodeName: node-920
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-313}
spec:
  driver: gpu.example.com
  pool: {name: node-313, generation: 1, resourceSliceCount: 1}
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
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
      shared: {bool: true}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-313
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-452-stale}
spec:
  driver: gpu.example.com
  pool: {name: node-452, generation: 1, resourceSliceCount: 1}
  devices:
  - name: old-0
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 80Gi}
  - name: old-1
    attributes:
      model: {string: large}
      numa: {int: 1}
      firmware: {version: 2.0.1}
    capacity:
      memory: {value: 16Gi}
  nodeName: node-452
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-920-stale}
spec:
  driver: gpu.example.com
  pool: {name: node-920, generation: 1, resourceSliceCount: 1}
  devices:
  - name: old-0
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 16Gi}
  - name: old-1
    attributes:
      model: {string: small}
      numa: {int: 1}
      firmware: {version: 1.2.0}
    capacity:
      memory: {value: 40Gi}
  nodeName: node-920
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
metadata: {name: zone-a}
spec:
  driver: nic.example.com
  pool: {name: zone-a, generation: 1, resourceSliceCount: 1}
  devices:
  - name: nic-0
    attributes:
      resource.kubernetes.io/pcieRoot: {string: pci0}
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
  allNodes: true
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 1e9}
  nodeName: node-313
status: {phase: Running, startTime: '2025-03-25T08:00:00Z'}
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
      - {request: r0, driver: gpu.example.com, pool: node-452, device: gpu-0}
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values: [node-452]
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: db, rev: r2}
  uid: uid-run-1
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 200M}
  nodeName: node-452
  resourceClaims:
  - {name: gpu, resourceClaimName: held-run-1}
status: {phase: Running, startTime: '2025-03-25T08:00:01Z'}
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
      - {request: r0, driver: gpu.example.com, pool: node-452, device: gpu-1}
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values: [node-452]
  reservedFor:
  - {resource: pods, name: run-1, uid: uid-run-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: db, rev: r2}
  uid: uid-run-2
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 200M}
  nodeName: node-313
  resourceClaims:
  - {name: gpu, resourceClaimName: held-run-2}
status: {phase: Running, startTime: '2025-03-14T08:00:02Z'}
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
      - {request: r0, driver: gpu.example.com, pool: node-313, device: gpu-0}
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values: [node-313]
  reservedFor:
  - {resource: pods, name: run-2, uid: uid-run-2}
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 64Mi}
  schedulingGates:
  - {name: example.com/quota}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-0-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-1-0}
  - {name: c0, resourceClaimName: held-run-0}
  - {name: c1, resourceClaimName: new-1-0}
  nodeSelector: {disk: hdd}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: for-new-1-0, namespace: shop}
spec:
  spec:
    devices:
      requests:
      - name: extra
        exactly: {deviceClassName: licence}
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
        - cel: {expression: '[0, 2].exists(n, n == device.attributes["gpu.example.com"].numa)'}
    - name: extra
      exactly: {deviceClassName: nic}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-1-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-1-0}
  - {name: c0, resourceClaimName: held-run-2}
  - {name: c1, resourceClaimName: new-1-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-3
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-1-0}
  - {name: c0, resourceClaimName: new-1-0}
  nodeSelector: {disk: hdd}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 1Gi}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-2-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 1Gi}
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-2-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-b]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 50
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
      - weight: 41
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-a, zone-b]
          - key: gen
            operator: Lt
            values: ['2']
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-3-0}
  - {name: c0, resourceClaimName: new-1-0}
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
          - cel: {expression: '!("shared" in device.attributes["gpu.example.com"])'}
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
  name: new-3-1
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-b]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 50
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
      - weight: 41
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-a, zone-b]
          - key: gen
            operator: Lt
            values: ['2']
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-3-0}
  - {name: c0, resourceClaimName: held-run-1}
  - {name: c1, resourceClaimName: new-1-0}
  nodeSelector: {disk: hdd}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-b]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 50
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
      - weight: 41
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-a, zone-b]
          - key: gen
            operator: Lt
            values: ['2']
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-3-0}
  - {name: c0, resourceClaimName: held-run-2}
  nodeSelector: {disk: ssd}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-3
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-b]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 50
        preference:
          matchExpressions:
          - {key: rack, operator: Exists}
      - weight: 41
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [zone-a, zone-b]
          - key: gen
            operator: Lt
            values: ['2']
  resourceClaims:
  - {name: own, resourceClaimTemplateName: for-new-3-0}
