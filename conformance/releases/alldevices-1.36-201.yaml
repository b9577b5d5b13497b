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
  name: node-997
  labels: {kubernetes.io/hostname: node-997, disk: hdd, gen: '3'}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-835
  labels: {kubernetes.io/hostname: node-835, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r2}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-976
  labels: {kubernetes.io/hostname: node-976, disk: hdd, gen: '6'}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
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
metadata: {name: node-997-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-997-0, generation: 1, resourceSliceCount: 2}
  nodeName: node-997
  devices:
  - name: card-0-1-at-1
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
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
  - name: card-0-2-at-0
    attributes:
      card: {int: 0}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 20Gi}
    taints:
    - {key: ecc, effect: NoSchedule}
  - name: card-1-2-at-0
    attributes:
      card: {int: 1}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 20Gi}
  - name: card-1-1-at-0
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-997-0-1}
spec:
  driver: gpu.example.com
  pool: {name: node-997-0, generation: 1, resourceSliceCount: 2}
  nodeName: node-997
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
  - name: card-0-3-at-0
    attributes:
      card: {int: 0}
      parts: {int: 3}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 30Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-835-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-835-0, generation: 1, resourceSliceCount: 2}
  nodeName: node-835
  devices:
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
metadata: {name: node-835-0-1}
spec:
  driver: gpu.example.com
  pool: {name: node-835-0, generation: 1, resourceSliceCount: 2}
  nodeName: node-835
  devices:
  - name: card-0-1-at-1
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
    taints:
    - {key: hot, effect: NoExecute}
  - name: card-0-1-at-0
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-976-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-976-0, generation: 1, resourceSliceCount: 2}
  nodeName: node-976
  devices:
  - name: card-0-1-at-0
    attributes:
      card: {int: 0}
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
  - name: card-1-2-at-0
    attributes:
      card: {int: 1}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 20Gi}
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
metadata: {name: node-976-0-1}
spec:
  driver: gpu.example.com
  pool: {name: node-976-0, generation: 1, resourceSliceCount: 2}
  nodeName: node-976
  devices:
  - name: card-1-1-at-0
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
  - name: card-0-3-at-0
    attributes:
      card: {int: 0}
      parts: {int: 3}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 30Gi}
  - name: card-1-1-at-1
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
    taints:
    - {key: ecc, effect: NoSchedule}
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
      resource.kubernetes.io/pcieRoot: {string: pci1}
  nodeSelector:
    nodeSelectorTerms:
    - matchExpressions:
      - key: topology.kubernetes.io/zone
        operator: In
        values: [zone-a]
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
      resource.kubernetes.io/pcieRoot: {string: pci1}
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
metadata: {name: zone-c}
spec:
  driver: nic.example.com
  pool: {name: zone-c, generation: 1, resourceSliceCount: 1}
  devices:
  - name: nic-0
    attributes:
      resource.kubernetes.io/pcieRoot: {string: pci0}
    bindsToNode: true
    bindingConditions: [Attached]
    bindingFailureConditions: [Failed]
  - name: nic-1
    attributes:
      resource.kubernetes.io/pcieRoot: {string: pci1}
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
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: held-0, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: any}
status:
  allocation:
    devices:
      results:
      - {request: r0, driver: nic.example.com, pool: zone-a, device: nic-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: held-1, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: any}
status:
  allocation:
    devices:
      results:
      - {request: r0, driver: nic.example.com, pool: zone-b, device: nic-2}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  nodeName: node-976
status: {phase: Running, startTime: '2025-03-06T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  nodeName: node-976
status: {phase: Running, startTime: '2025-03-03T08:00:01Z'}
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
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 1e9}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 200M}
  resourceClaims:
  - {name: c0, resourceClaimName: new-0-0-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-0-0, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, count: 2}
    - name: r1
      firstAvailable:
      - {name: s0, deviceClassName: any, count: 2}
      - {name: s1, deviceClassName: any, count: 2}
      - name: s2
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        count: 1
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-1-0, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: any, count: 1}
    constraints:
    - {matchAttribute: resource.kubernetes.io/pcieRoot}
    - {distinctAttribute: gpu.example.com/card}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-1-1, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        tolerations:
        - {operator: Exists, key: ecc}
        count: 2
    - name: r1
      exactly:
        deviceClassName: gpu
        tolerations:
        - {operator: Exists, key: ecc}
        count: 1
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-2-0, namespace: lab}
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
        count: 1
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        tolerations:
        - {operator: Exists, key: ecc}
        count: 1
    constraints:
    - {distinctAttribute: gpu.example.com/card}
    - {distinctAttribute: resource.kubernetes.io/pcieRoot}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-3-0, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, count: 1}
    - name: net
      exactly: {deviceClassName: nic}
    constraints:
    - distinctAttribute: resource.kubernetes.io/pcieRoot
      requests: [r0, net]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 1e9}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 200M}
  resourceClaims:
  - {name: c0, resourceClaimName: new-0-1-0}
  - {name: c1, resourceClaimName: new-0-1-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 1e9}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 200M}
  resourceClaims:
  - {name: c0, resourceClaimName: new-0-2-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-3
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 1e9}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 200M}
  resourceClaims:
  - {name: c0, resourceClaimName: new-0-3-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml'}
  schedulingGates:
  - {name: example.com/quota}
  resourceClaims:
  - {name: c0, resourceClaimName: new-1-0-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-1-0-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        count: 2
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        tolerations:
        - {operator: Exists}
        count: 1
      - {name: s2, deviceClassName: any, count: 2}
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
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 64Mi}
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
      exactly: {deviceClassName: gpu, count: 2}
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
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts == 1'}
        tolerations:
        - {operator: Exists, key: ecc}
        allocationMode: All
    - name: r1
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        tolerations:
        - {operator: Exists, key: ecc}
        count: 1
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-2-2-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      firstAvailable:
      - {name: s0, deviceClassName: gpu, allocationMode: All}
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts >= 2'}
        tolerations:
        - {operator: Exists, key: ecc}
        count: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 64Mi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-2-1-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 64Mi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-2-2-0}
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25'}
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
      exactly: {deviceClassName: gpu, count: 1}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-3-1-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: any, count: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25'}
  resourceClaims:
  - {name: c0, resourceClaimName: new-3-1-0}
