apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {team: retail, resource.kubernetes.io/admin-access: 'true', resource.k8s.io/admin-access: 'true'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: lab
  labels: {team: research, resource.kubernetes.io/admin-access: 'true', resource.k8s.io/admin-access: 'true'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-419
  labels: {kubernetes.io/hostname: node-419, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-919
  labels: {kubernetes.io/hostname: node-919, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '2'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '2'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-552
  labels: {kubernetes.io/hostname: node-552, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-271
  labels: {kubernetes.io/hostname: node-271, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: gpu}
spec:
  selectors:
  - cel: {expression: device.driver == "gpu.example.com"}
  extendedResourceName: example.com/gpu
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: nic}
spec:
  selectors:
  - cel: {expression: device.driver == "nic.example.com"}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: any}
spec: {}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-419-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-419-0, generation: 1, resourceSliceCount: 2}
  nodeName: node-419
  devices:
  - name: card-1-3-at-0
    attributes:
      card: {int: 1}
      parts: {int: 3}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 30Gi}
  - name: card-1-1-at-0
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
  - name: card-0-3-at-0
    attributes:
      card: {int: 0}
      parts: {int: 3}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 30Gi}
  - name: card-0-1-at-1
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-419-0-1}
spec:
  driver: gpu.example.com
  pool: {name: node-419-0, generation: 1, resourceSliceCount: 2}
  nodeName: node-419
  devices:
  - name: card-0-1-at-0
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
    taints:
    - {key: hot, effect: NoSchedule}
  - name: card-1-1-at-2
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
  - name: card-1-2-at-0
    attributes:
      card: {int: 1}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 20Gi}
  - name: card-0-1-at-2
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
  - name: card-1-1-at-1
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-419-1-0}
spec:
  driver: gpu.example.com
  pool: {name: node-419-1, generation: 1, resourceSliceCount: 2}
  nodeName: node-419
  devices:
  - name: card-1-1-at-1
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
  - name: card-1-1-at-0
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
  - name: card-1-2-at-0
    attributes:
      card: {int: 1}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 20Gi}
  - name: card-1-3-at-0
    attributes:
      card: {int: 1}
      parts: {int: 3}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 30Gi}
  - name: card-0-1-at-1
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
    taints:
    - {key: hot, effect: NoSchedule}
  - name: card-0-3-at-0
    attributes:
      card: {int: 0}
      parts: {int: 3}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 30Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-419-1-1}
spec:
  driver: gpu.example.com
  pool: {name: node-419-1, generation: 1, resourceSliceCount: 2}
  nodeName: node-419
  devices:
  - name: card-0-1-at-2
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
  - name: card-1-1-at-2
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-919-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-919-0, generation: 1, resourceSliceCount: 3}
  nodeName: node-919
  devices:
  - name: card-0-1-at-0
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
  - name: card-1-1-at-1
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
  - name: card-0-1-at-1
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
  - name: card-0-2-at-0
    attributes:
      card: {int: 0}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 20Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-919-0-1}
spec:
  driver: gpu.example.com
  pool: {name: node-919-0, generation: 1, resourceSliceCount: 3}
  nodeName: node-919
  devices:
  - name: card-1-2-at-0
    attributes:
      card: {int: 1}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 20Gi}
  - name: card-0-3-at-0
    attributes:
      card: {int: 0}
      parts: {int: 3}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 30Gi}
  - name: card-1-1-at-0
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
  - name: card-0-1-at-2
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
  - name: card-1-3-at-0
    attributes:
      card: {int: 1}
      parts: {int: 3}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 30Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-919-1-0}
spec:
  driver: gpu.example.com
  pool: {name: node-919-1, generation: 1, resourceSliceCount: 2}
  nodeName: node-919
  devices:
  - name: card-0-1-at-0
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
  - name: card-0-2-at-0
    attributes:
      card: {int: 0}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 20Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-919-1-1}
spec:
  driver: gpu.example.com
  pool: {name: node-919-1, generation: 1, resourceSliceCount: 2}
  nodeName: node-919
  devices:
  - name: card-0-1-at-2
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
  - name: card-0-1-at-1
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
  - name: card-0-3-at-0
    attributes:
      card: {int: 0}
      parts: {int: 3}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 30Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-552-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-552-0, generation: 1, resourceSliceCount: 2}
  nodeName: node-552
  devices:
  - name: card-1-1-at-2
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
  - name: card-0-1-at-2
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
  - name: card-1-1-at-1
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
    taints:
    - {key: ecc, effect: NoSchedule}
  - name: card-1-1-at-0
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
    taints:
    - {key: hot, effect: NoSchedule}
  - name: card-0-3-at-0
    attributes:
      card: {int: 0}
      parts: {int: 3}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 30Gi}
  - name: card-1-2-at-0
    attributes:
      card: {int: 1}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 20Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-552-0-1}
spec:
  driver: gpu.example.com
  pool: {name: node-552-0, generation: 1, resourceSliceCount: 2}
  nodeName: node-552
  devices:
  - name: card-0-2-at-0
    attributes:
      card: {int: 0}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 20Gi}
  - name: card-0-1-at-1
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
  - name: card-1-3-at-0
    attributes:
      card: {int: 1}
      parts: {int: 3}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 30Gi}
  - name: card-0-1-at-0
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-271-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-271-0, generation: 1, resourceSliceCount: 3}
  nodeName: node-271
  devices:
  - name: card-0-2-at-0
    attributes:
      card: {int: 0}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 20Gi}
    taints:
    - {key: ecc, effect: NoExecute}
  - name: card-1-1-at-1
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
  - name: card-0-1-at-0
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
  - name: card-1-1-at-2
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-271-0-1}
spec:
  driver: gpu.example.com
  pool: {name: node-271-0, generation: 1, resourceSliceCount: 3}
  nodeName: node-271
  devices:
  - name: card-0-1-at-2
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
  - name: card-1-2-at-0
    attributes:
      card: {int: 1}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 20Gi}
    taints:
    - {key: ecc, effect: NoExecute}
  - name: card-1-1-at-0
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
  - name: card-1-3-at-0
    attributes:
      card: {int: 1}
      parts: {int: 3}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 30Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-271-0-2}
spec:
  driver: gpu.example.com
  pool: {name: node-271-0, generation: 1, resourceSliceCount: 3}
  nodeName: node-271
  devices:
  - name: card-0-2-at-0
    attributes:
      card: {int: 0}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 20Gi}
    taints:
    - {key: ecc, effect: NoExecute}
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
  nodeSelector:
    nodeSelectorTerms:
    - matchExpressions:
      - key: topology.kubernetes.io/zone
        operator: In
        values: [zone-c]
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  nodeName: node-552
status: {phase: Running, startTime: '2025-03-26T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 64Mi}
  nodeName: node-271
status: {phase: Running, startTime: '2025-03-23T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 64Mi}
  nodeName: node-552
status: {phase: Running, startTime: '2025-03-18T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  nodeName: node-419
status: {phase: Running, startTime: '2025-03-16T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 64Mi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-0-0-0}
  - {name: c1, resourceClaimName: new-0-0-1}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-0-0, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, count: 2}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-0-1, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, count: 1, adminAccess: true}
    - name: r1
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts == 1'}
        tolerations:
        - {operator: Exists}
        allocationMode: All
    constraints:
    - {matchAttribute: gpu.example.com/card}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 64Mi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-1-0-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-1-0-0, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts >= 2'}
        tolerations:
        - {operator: Exists, key: ecc}
        count: 2
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts == 1'}
        tolerations:
        - {operator: Exists, key: ecc}
        count: 1
      - name: s2
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        tolerations:
        - {operator: Exists, key: ecc}
        count: 2
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-1-1-0, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        tolerations:
        - {operator: Exists, key: ecc}
        count: 2
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-1-2-0, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts == 1'}
        tolerations:
        - {operator: Exists}
        count: 2
    - name: r1
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts == 1'}
        count: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 64Mi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-1-1-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 64Mi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-1-2-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-2-0-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-2-0-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      firstAvailable:
      - {name: s0, deviceClassName: gpu, count: 1}
      - {name: s1, deviceClassName: gpu, count: 1}
      - name: s2
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts >= 2'}
        count: 1
    - name: r1
      exactly: {deviceClassName: gpu, count: 2}
    constraints:
    - {distinctAttribute: gpu.example.com/card}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-2-1-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        tolerations:
        - {operator: Exists, key: ecc}
        count: 1
        adminAccess: true
    - name: r1
      exactly: {deviceClassName: gpu, count: 1}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-2-2-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts == 1'}
        tolerations:
        - {operator: Exists}
        count: 1
    - name: r1
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts == 1'}
        count: 2
    constraints:
    - {distinctAttribute: resource.kubernetes.io/pcieRoot}
    - distinctAttribute: gpu.example.com/card
      requests: [r1]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-2-1-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-2-2-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  resourceClaims:
  - {name: c0, resourceClaimName: new-3-0-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-3-0-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: any, count: 2}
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
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-4-0-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-4-0-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts >= 2'}
        tolerations:
        - {operator: Exists}
        count: 2
    constraints:
    - {matchAttribute: resource.kubernetes.io/pcieRoot}
    - {distinctAttribute: gpu.example.com/card}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-4-1-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, count: 1}
    - name: net
      exactly: {deviceClassName: nic}
    constraints:
    - {distinctAttribute: resource.kubernetes.io/pcieRoot}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-4-1-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 0.5Gi}
      limits: {example.com/gpu: '1'}
  resourceClaims:
  - {name: c0, resourceClaimName: new-5-0-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-5-0-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: any, count: 2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 0.5Gi}
      limits: {example.com/gpu: '1'}
