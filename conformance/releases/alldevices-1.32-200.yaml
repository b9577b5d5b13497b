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
  name: node-440
  labels: {kubernetes.io/hostname: node-440, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-599
  labels: {kubernetes.io/hostname: node-599, disk: hdd, gen: '6'}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-979
  labels: {kubernetes.io/hostname: node-979, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-522
  labels: {kubernetes.io/hostname: node-522, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-b, rack: r2}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-447
  labels: {kubernetes.io/hostname: node-447, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: gates}
featureGates: {DynamicResourceAllocation: true, DRAAdminAccess: true}
---
apiVersion: resource.k8s.io/v1beta1
kind: DeviceClass
metadata: {name: gpu}
spec:
  selectors:
  - cel: {expression: device.driver == "gpu.example.com"}
---
apiVersion: resource.k8s.io/v1beta1
kind: DeviceClass
metadata: {name: nic}
spec:
  selectors:
  - cel: {expression: device.driver == "nic.example.com"}
---
apiVersion: resource.k8s.io/v1beta1
kind: DeviceClass
metadata: {name: any}
spec: {}
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceSlice
metadata: {name: node-440-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-440-0, generation: 1, resourceSliceCount: 1}
  nodeName: node-440
  devices:
  - name: card-1-1-at-2
    basic:
      attributes:
        card: {int: 1}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 10Gi}
  - name: card-1-2-at-0
    basic:
      attributes:
        card: {int: 1}
        parts: {int: 2}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 20Gi}
  - name: card-0-3-at-0
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 3}
        resource.kubernetes.io/pcieRoot: {string: pci0}
      capacity:
        memory: {value: 30Gi}
  - name: card-0-2-at-0
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 2}
        resource.kubernetes.io/pcieRoot: {string: pci0}
      capacity:
        memory: {value: 20Gi}
  - name: card-1-1-at-1
    basic:
      attributes:
        card: {int: 1}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci0}
      capacity:
        memory: {value: 10Gi}
  - name: card-0-1-at-1
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci0}
      capacity:
        memory: {value: 10Gi}
  - name: card-0-1-at-0
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 10Gi}
  - name: card-1-3-at-0
    basic:
      attributes:
        card: {int: 1}
        parts: {int: 3}
        resource.kubernetes.io/pcieRoot: {string: pci0}
      capacity:
        memory: {value: 30Gi}
  - name: card-1-1-at-0
    basic:
      attributes:
        card: {int: 1}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 10Gi}
  - name: card-0-1-at-2
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci0}
      capacity:
        memory: {value: 10Gi}
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceSlice
metadata: {name: node-599-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-599-0, generation: 1, resourceSliceCount: 1}
  nodeName: node-599
  devices:
  - name: card-0-1-at-2
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 10Gi}
  - name: card-0-3-at-0
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 3}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 30Gi}
  - name: card-1-1-at-0
    basic:
      attributes:
        card: {int: 1}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 10Gi}
  - name: card-1-1-at-1
    basic:
      attributes:
        card: {int: 1}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci0}
      capacity:
        memory: {value: 10Gi}
  - name: card-1-3-at-0
    basic:
      attributes:
        card: {int: 1}
        parts: {int: 3}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 30Gi}
  - name: card-1-2-at-0
    basic:
      attributes:
        card: {int: 1}
        parts: {int: 2}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 20Gi}
  - name: card-0-1-at-1
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 10Gi}
  - name: card-0-1-at-0
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci0}
      capacity:
        memory: {value: 10Gi}
  - name: card-1-1-at-2
    basic:
      attributes:
        card: {int: 1}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 10Gi}
  - name: card-0-2-at-0
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 2}
        resource.kubernetes.io/pcieRoot: {string: pci0}
      capacity:
        memory: {value: 20Gi}
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceSlice
metadata: {name: node-979-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-979-0, generation: 1, resourceSliceCount: 1}
  nodeName: node-979
  devices:
  - name: card-1-1-at-2
    basic:
      attributes:
        card: {int: 1}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci0}
      capacity:
        memory: {value: 10Gi}
  - name: card-1-1-at-0
    basic:
      attributes:
        card: {int: 1}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 10Gi}
  - name: card-0-1-at-2
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci0}
      capacity:
        memory: {value: 10Gi}
  - name: card-0-2-at-0
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 2}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 20Gi}
  - name: card-0-1-at-0
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci0}
      capacity:
        memory: {value: 10Gi}
  - name: card-1-2-at-0
    basic:
      attributes:
        card: {int: 1}
        parts: {int: 2}
        resource.kubernetes.io/pcieRoot: {string: pci0}
      capacity:
        memory: {value: 20Gi}
  - name: card-0-1-at-1
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 10Gi}
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceSlice
metadata: {name: node-522-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-522-0, generation: 1, resourceSliceCount: 1}
  nodeName: node-522
  devices:
  - name: card-0-2-at-0
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 2}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 20Gi}
  - name: card-0-1-at-1
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 10Gi}
  - name: card-0-3-at-0
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 3}
        resource.kubernetes.io/pcieRoot: {string: pci0}
      capacity:
        memory: {value: 30Gi}
  - name: card-0-1-at-0
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 10Gi}
  - name: card-1-1-at-1
    basic:
      attributes:
        card: {int: 1}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 10Gi}
  - name: card-0-1-at-2
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 10Gi}
  - name: card-1-1-at-2
    basic:
      attributes:
        card: {int: 1}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci0}
      capacity:
        memory: {value: 10Gi}
  - name: card-1-2-at-0
    basic:
      attributes:
        card: {int: 1}
        parts: {int: 2}
        resource.kubernetes.io/pcieRoot: {string: pci0}
      capacity:
        memory: {value: 20Gi}
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceSlice
metadata: {name: node-447-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-447-0, generation: 1, resourceSliceCount: 2}
  nodeName: node-447
  devices:
  - name: card-0-1-at-2
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 10Gi}
  - name: card-1-1-at-0
    basic:
      attributes:
        card: {int: 1}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci0}
      capacity:
        memory: {value: 10Gi}
  - name: card-0-3-at-0
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 3}
        resource.kubernetes.io/pcieRoot: {string: pci0}
      capacity:
        memory: {value: 30Gi}
  - name: card-0-1-at-1
    basic:
      attributes:
        card: {int: 0}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci0}
      capacity:
        memory: {value: 10Gi}
  - name: card-1-3-at-0
    basic:
      attributes:
        card: {int: 1}
        parts: {int: 3}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 30Gi}
  - name: card-1-1-at-2
    basic:
      attributes:
        card: {int: 1}
        parts: {int: 1}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 10Gi}
  - name: card-1-2-at-0
    basic:
      attributes:
        card: {int: 1}
        parts: {int: 2}
        resource.kubernetes.io/pcieRoot: {string: pci1}
      capacity:
        memory: {value: 20Gi}
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceSlice
metadata: {name: zone-b}
spec:
  driver: nic.example.com
  pool: {name: zone-b, generation: 1, resourceSliceCount: 1}
  devices:
  - name: nic-0
    basic:
      attributes:
        resource.kubernetes.io/pcieRoot: {string: pci1}
  - name: nic-1
    basic:
      attributes:
        resource.kubernetes.io/pcieRoot: {string: pci1}
  - name: nic-2
    basic:
      attributes:
        resource.kubernetes.io/pcieRoot: {string: pci0}
  nodeSelector:
    nodeSelectorTerms:
    - matchExpressions:
      - key: topology.kubernetes.io/zone
        operator: In
        values: [zone-b]
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceSlice
metadata: {name: zone-a}
spec:
  driver: nic.example.com
  pool: {name: zone-a, generation: 1, resourceSliceCount: 1}
  devices:
  - name: nic-0
    basic:
      attributes:
        resource.kubernetes.io/pcieRoot: {string: pci0}
  - name: nic-1
    basic:
      attributes:
        resource.kubernetes.io/pcieRoot: {string: pci1}
  - name: nic-2
    basic:
      attributes:
        resource.kubernetes.io/pcieRoot: {string: pci1}
  nodeSelector:
    nodeSelectorTerms:
    - matchExpressions:
      - key: topology.kubernetes.io/zone
        operator: In
        values: [zone-a]
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceSlice
metadata: {name: zone-c}
spec:
  driver: nic.example.com
  pool: {name: zone-c, generation: 1, resourceSliceCount: 1}
  devices:
  - name: nic-0
    basic:
      attributes:
        resource.kubernetes.io/pcieRoot: {string: pci0}
  - name: nic-1
    basic:
      attributes:
        resource.kubernetes.io/pcieRoot: {string: pci0}
  - name: nic-2
    basic:
      attributes:
        resource.kubernetes.io/pcieRoot: {string: pci0}
  nodeSelector:
    nodeSelectorTerms:
    - matchExpressions:
      - key: topology.kubernetes.io/zone
        operator: In
        values: [zone-c]
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceClaim
metadata: {name: held-0, namespace: lab}
spec:
  devices:
    requests:
    - {name: r0, deviceClassName: any}
status:
  allocation:
    devices:
      results:
      - {request: r0, driver: gpu.example.com, pool: node-447-0, device: card-0-1-at-2}
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceClaim
metadata: {name: held-1, namespace: lab}
spec:
  devices:
    requests:
    - {name: r0, deviceClassName: any}
status:
  allocation:
    devices:
      results:
      - {request: r0, driver: gpu.example.com, pool: node-599-0, device: card-1-3-at-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: '0.25', memory: 1e9}
  nodeName: node-599
status: {phase: Running, startTime: '2025-03-03T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-0-0-0}
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceClaim
metadata: {name: new-0-0-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      deviceClassName: gpu
      selectors:
      - cel: {expression: 'device.attributes["gpu.example.com"].parts >= 2'}
      count: 2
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
  resourceClaims:
  - {name: c0, resourceClaimName: new-1-0-0}
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceClaim
metadata: {name: new-1-0-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      deviceClassName: gpu
      selectors:
      - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
      count: 1
    - {name: net, deviceClassName: nic}
    constraints:
    - {matchAttribute: resource.kubernetes.io/pcieRoot}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 200M}
  - name: c1
    image: shop/web:2
    resources:
      limits: {cpu: 1500m, memory: 1500Mi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-2-0-0}
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceClaim
metadata: {name: new-2-0-0, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      deviceClassName: gpu
      selectors:
      - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
      count: 1
    - name: r1
      deviceClassName: gpu
      selectors:
      - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
      count: 2
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceClaim
metadata: {name: new-2-1-0, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      deviceClassName: gpu
      selectors:
      - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
      count: 1
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceClaim
metadata: {name: new-2-2-0, namespace: lab}
spec:
  devices:
    requests:
    - {name: r0, deviceClassName: gpu, count: 2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 200M}
  - name: c1
    image: shop/web:2
    resources:
      limits: {cpu: 1500m, memory: 1500Mi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-2-1-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 200M}
  - name: c1
    image: shop/web:2
    resources:
      limits: {cpu: 1500m, memory: 1500Mi}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-3-0-0}
  - {name: c1, resourceClaimName: new-3-0-1}
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceClaim
metadata: {name: new-3-0-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      deviceClassName: gpu
      selectors:
      - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
      count: 1
      adminAccess: true
    - name: r1
      deviceClassName: gpu
      selectors:
      - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
      count: 2
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceClaim
metadata: {name: new-3-0-1, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      deviceClassName: gpu
      selectors:
      - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
      count: 1
