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
  name: node-067
  labels: {kubernetes.io/hostname: node-067, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-375
  labels: {kubernetes.io/hostname: node-375, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-470
  labels: {kubernetes.io/hostname: node-470, disk: ssd, gen: '5'}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-690
  labels: {kubernetes.io/hostname: node-690, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: gates}
featureGates: {DynamicResourceAllocation: true, DRAAdminAccess: true, DRAPrioritizedList: true, DRADeviceTaints: true, DRAPartitionableDevices: true}
---
apiVersion: resource.k8s.io/v1beta2
kind: DeviceClass
metadata: {name: gpu}
spec:
  selectors:
  - cel: {expression: device.driver == "gpu.example.com"}
---
apiVersion: resource.k8s.io/v1beta2
kind: DeviceClass
metadata: {name: nic}
spec:
  selectors:
  - cel: {expression: device.driver == "nic.example.com"}
---
apiVersion: resource.k8s.io/v1beta2
kind: DeviceClass
metadata: {name: any}
spec: {}
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceSlice
metadata: {name: node-067-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-067-0, generation: 1, resourceSliceCount: 1}
  nodeName: node-067
  devices:
  - name: card-0-1-at-2
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-2: {value: '1'}
    taints:
    - {key: ecc, effect: NoSchedule}
  - name: card-1-1-at-2
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-1
      counters:
        slot-2: {value: '1'}
  - name: card-0-1-at-1
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-1: {value: '1'}
  - name: card-0-2-at-0
    attributes:
      card: {int: 0}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 20Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-0: {value: '1'}
        slot-1: {value: '1'}
  - name: card-1-1-at-1
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-1
      counters:
        slot-1: {value: '1'}
  - name: card-1-2-at-0
    attributes:
      card: {int: 1}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 20Gi}
    consumesCounters:
    - counterSet: card-1
      counters:
        slot-0: {value: '1'}
        slot-1: {value: '1'}
    taints:
    - {key: hot, effect: NoSchedule}
  - name: card-0-1-at-0
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-0: {value: '1'}
  sharedCounters:
  - name: card-0
    counters:
      slot-0: {value: '1'}
      slot-1: {value: '1'}
      slot-2: {value: '1'}
  - name: card-1
    counters:
      slot-0: {value: '1'}
      slot-1: {value: '1'}
      slot-2: {value: '1'}
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceSlice
metadata: {name: node-375-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-375-0, generation: 1, resourceSliceCount: 1}
  nodeName: node-375
  devices:
  - name: card-1-1-at-1
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-1
      counters:
        slot-1: {value: '1'}
  - name: card-0-2-at-0
    attributes:
      card: {int: 0}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 20Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-0: {value: '1'}
        slot-1: {value: '1'}
  - name: card-0-3-at-0
    attributes:
      card: {int: 0}
      parts: {int: 3}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 30Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-0: {value: '1'}
        slot-1: {value: '1'}
        slot-2: {value: '1'}
  - name: card-1-3-at-0
    attributes:
      card: {int: 1}
      parts: {int: 3}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 30Gi}
    consumesCounters:
    - counterSet: card-1
      counters:
        slot-0: {value: '1'}
        slot-1: {value: '1'}
        slot-2: {value: '1'}
  - name: card-0-1-at-0
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-0: {value: '1'}
  - name: card-0-1-at-1
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-1: {value: '1'}
  - name: card-0-1-at-2
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-2: {value: '1'}
  - name: card-1-1-at-2
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-1
      counters:
        slot-2: {value: '1'}
    taints:
    - {key: ecc, effect: NoSchedule}
  - name: card-1-1-at-0
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-1
      counters:
        slot-0: {value: '1'}
  sharedCounters:
  - name: card-0
    counters:
      slot-0: {value: '1'}
      slot-1: {value: '1'}
      slot-2: {value: '1'}
  - name: card-1
    counters:
      slot-0: {value: '1'}
      slot-1: {value: '1'}
      slot-2: {value: '1'}
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceSlice
metadata: {name: node-470-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-470-0, generation: 1, resourceSliceCount: 1}
  nodeName: node-470
  devices:
  - name: card-1-2-at-0
    attributes:
      card: {int: 1}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 20Gi}
    consumesCounters:
    - counterSet: card-1
      counters:
        slot-0: {value: '1'}
        slot-1: {value: '1'}
  - name: card-1-1-at-0
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-1
      counters:
        slot-0: {value: '1'}
    taints:
    - {key: ecc, effect: NoSchedule}
  - name: card-0-1-at-0
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-0: {value: '1'}
  - name: card-1-3-at-0
    attributes:
      card: {int: 1}
      parts: {int: 3}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 30Gi}
    consumesCounters:
    - counterSet: card-1
      counters:
        slot-0: {value: '1'}
        slot-1: {value: '1'}
        slot-2: {value: '1'}
  - name: card-1-1-at-1
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-1
      counters:
        slot-1: {value: '1'}
  - name: card-0-2-at-0
    attributes:
      card: {int: 0}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 20Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-0: {value: '1'}
        slot-1: {value: '1'}
    taints:
    - {key: hot, effect: NoSchedule}
  - name: card-0-3-at-0
    attributes:
      card: {int: 0}
      parts: {int: 3}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 30Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-0: {value: '1'}
        slot-1: {value: '1'}
        slot-2: {value: '1'}
  - name: card-1-1-at-2
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-1
      counters:
        slot-2: {value: '1'}
  sharedCounters:
  - name: card-0
    counters:
      slot-0: {value: '1'}
      slot-1: {value: '1'}
      slot-2: {value: '1'}
  - name: card-1
    counters:
      slot-0: {value: '1'}
      slot-1: {value: '1'}
      slot-2: {value: '1'}
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceSlice
metadata: {name: node-690-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-690-0, generation: 1, resourceSliceCount: 1}
  nodeName: node-690
  devices:
  - name: card-0-1-at-0
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-0: {value: '1'}
  - name: card-1-1-at-0
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-1
      counters:
        slot-0: {value: '1'}
    taints:
    - {key: ecc, effect: NoSchedule}
  - name: card-1-1-at-2
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-1
      counters:
        slot-2: {value: '1'}
  - name: card-1-1-at-1
    attributes:
      card: {int: 1}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-1
      counters:
        slot-1: {value: '1'}
    taints:
    - {key: hot, effect: NoExecute}
  - name: card-0-1-at-2
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-2: {value: '1'}
  - name: card-1-2-at-0
    attributes:
      card: {int: 1}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 20Gi}
    consumesCounters:
    - counterSet: card-1
      counters:
        slot-0: {value: '1'}
        slot-1: {value: '1'}
  - name: card-0-1-at-1
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-1: {value: '1'}
  - name: card-0-2-at-0
    attributes:
      card: {int: 0}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 20Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-0: {value: '1'}
        slot-1: {value: '1'}
  - name: card-1-3-at-0
    attributes:
      card: {int: 1}
      parts: {int: 3}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory: {value: 30Gi}
    consumesCounters:
    - counterSet: card-1
      counters:
        slot-0: {value: '1'}
        slot-1: {value: '1'}
        slot-2: {value: '1'}
  - name: card-0-3-at-0
    attributes:
      card: {int: 0}
      parts: {int: 3}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 30Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-0: {value: '1'}
        slot-1: {value: '1'}
        slot-2: {value: '1'}
  sharedCounters:
  - name: card-0
    counters:
      slot-0: {value: '1'}
      slot-1: {value: '1'}
      slot-2: {value: '1'}
  - name: card-1
    counters:
      slot-0: {value: '1'}
      slot-1: {value: '1'}
      slot-2: {value: '1'}
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceSlice
metadata: {name: zone-b}
spec:
  driver: nic.example.com
  pool: {name: zone-b, generation: 1, resourceSliceCount: 1}
  devices:
  - name: nic-0
    attributes:
      resource.kubernetes.io/pcieRoot: {string: pci0}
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
apiVersion: resource.k8s.io/v1beta2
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
apiVersion: resource.k8s.io/v1alpha3
kind: DeviceTaintRule
metadata: {name: rule-0}
spec:
  taint: {key: hot, effect: NoExecute}
  deviceSelector: {device: card-0-3-at-0}
---
apiVersion: resource.k8s.io/v1alpha3
kind: DeviceTaintRule
metadata: {name: rule-1}
spec:
  taint: {key: ecc, effect: NoSchedule}
  deviceSelector:
    selectors:
    - cel: {expression: 'device.attributes["gpu.example.com"].parts == 1'}
---
apiVersion: resource.k8s.io/v1beta2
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
      - {request: r0, driver: gpu.example.com, pool: node-690-0, device: card-0-1-at-1}
---
apiVersion: resource.k8s.io/v1beta2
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
      - {request: r0, driver: gpu.example.com, pool: node-375-0, device: card-1-1-at-0}
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceClaim
metadata: {name: held-2, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: any}
status:
  allocation:
    devices:
      results:
      - {request: r0, driver: nic.example.com, pool: zone-b, device: nic-1}
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceClaim
metadata: {name: held-3, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: any}
status:
  allocation:
    devices:
      results:
      - {request: r0, driver: gpu.example.com, pool: node-690-0, device: card-1-1-at-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 200M}
  nodeName: node-470
status: {phase: Failed, startTime: '2025-03-02T08:00:00Z'}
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
      requests: {cpu: '0.25', memory: 1500Mi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      limits: {cpu: '0.25', memory: 1e9}
  nodeName: node-067
status: {phase: Running, startTime: '2025-03-14T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: 333m, memory: 1500Mi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-0-0-0}
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceClaim
metadata: {name: new-0-0-0, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        tolerations:
        - {operator: Exists, key: ecc}
        count: 1
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        tolerations:
        - {operator: Exists, key: ecc}
        allocationMode: All
    - name: r1
      exactly: {deviceClassName: gpu, count: 1, adminAccess: true}
    constraints:
    - {matchAttribute: gpu.example.com/card}
    - {matchAttribute: resource.kubernetes.io/pcieRoot}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 500m, memory: 64Mi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-1-0-0}
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceClaim
metadata: {name: new-1-0-0, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        count: 1
    - name: r1
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts == 1'}
        count: 2
    constraints:
    - matchAttribute: gpu.example.com/card
      requests: [r1, r0]
    - matchAttribute: resource.kubernetes.io/pcieRoot
      requests: [r0]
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1'}
  resourceClaims:
  - {name: c0, resourceClaimName: new-2-0-0}
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceClaim
metadata: {name: new-2-0-0, namespace: shop}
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
        count: 1
    - name: r1
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        tolerations:
        - {operator: Exists, key: ecc}
        count: 1
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        tolerations:
        - {operator: Exists, key: ecc}
        count: 2
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceClaim
metadata: {name: new-2-1-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, count: 1}
    constraints:
    - {matchAttribute: gpu.example.com/card}
    - matchAttribute: resource.kubernetes.io/pcieRoot
      requests: [r0]
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceClaim
metadata: {name: new-2-1-1, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      firstAvailable:
      - {name: s0, deviceClassName: gpu, count: 1}
      - name: s1
        deviceClassName: gpu
        tolerations:
        - {operator: Exists, key: ecc}
        count: 1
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1'}
  resourceClaims:
  - {name: c0, resourceClaimName: new-2-1-0}
  - {name: c1, resourceClaimName: new-2-1-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-3-0-0}
  - {name: c1, resourceClaimName: new-3-0-1}
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceClaim
metadata: {name: new-3-0-0, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        tolerations:
        - {operator: Exists, key: ecc}
        allocationMode: All
      - {name: s1, deviceClassName: gpu, allocationMode: All}
      - name: s2
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        tolerations:
        - {operator: Exists, key: ecc}
        count: 2
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceClaim
metadata: {name: new-3-0-1, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts == 1'}
        count: 1
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceClaim
metadata: {name: new-3-1-0, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, count: 1}
    - name: r1
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts >= 2'}
        count: 1
    constraints:
    - matchAttribute: resource.kubernetes.io/pcieRoot
      requests: [r1, r0]
    - {matchAttribute: gpu.example.com/card}
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceClaim
metadata: {name: new-3-2-0, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts >= 2'}
        count: 1
    - name: r1
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts >= 2'}
        allocationMode: All
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceClaim
metadata: {name: new-3-2-1, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        count: 1
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceClaim
metadata: {name: new-3-3-0, namespace: lab}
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
      - {name: s1, deviceClassName: gpu, count: 1}
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceClaim
metadata: {name: new-3-3-1, namespace: lab}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, count: 1}
    constraints:
    - matchAttribute: gpu.example.com/card
      requests: [r0]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-3-1-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-3-2-0}
  - {name: c1, resourceClaimName: new-3-2-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-3
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-3-3-0}
  - {name: c1, resourceClaimName: new-3-3-1}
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
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-4-0-0}
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceClaim
metadata: {name: new-4-0-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly: {deviceClassName: gpu, count: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 1e9}
  resourceClaims:
  - {name: c0, resourceClaimName: new-5-0-0}
  - {name: c1, resourceClaimName: new-5-0-1}
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceClaim
metadata: {name: new-5-0-0, namespace: shop}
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
        count: 1
    - name: r1
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts == 1'}
        tolerations:
        - {operator: Exists, key: ecc}
        count: 1
---
apiVersion: resource.k8s.io/v1beta2
kind: ResourceClaim
metadata: {name: new-5-0-1, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts == 1'}
        count: 1
