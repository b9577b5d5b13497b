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
  name: node-736
  labels: {kubernetes.io/hostname: node-736, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-c, rack: r2}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-376
  labels: {kubernetes.io/hostname: node-376, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-100
  labels: {kubernetes.io/hostname: node-100, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-245
  labels: {kubernetes.io/hostname: node-245, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-741
  labels: {kubernetes.io/hostname: node-741, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: gates}
featureGates: {DynamicResourceAllocation: true, DRAAdminAccess: true, DRAPrioritizedList: true, DRADeviceTaints: true, DRAPartitionableDevices: true,
  DRAConsumableCapacity: true, DRAExtendedResource: true, DRADeviceBindingConditions: true}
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
metadata: {name: node-736-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-736-0, generation: 1, resourceSliceCount: 2}
  nodeName: node-736
  devices:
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
  - name: card-0-1-at-2
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory:
        value: 10Gi
        requestPolicy:
          default: 4Gi
          validRange: {min: 2Gi, step: 2Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-2: {value: '1'}
    allowMultipleAllocations: true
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
    allowMultipleAllocations: true
    taints:
    - {key: ecc, effect: NoSchedule}
  sharedCounters:
  - name: card-0
    counters:
      slot-0: {value: '1'}
      slot-1: {value: '1'}
      slot-2: {value: '1'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-376-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-376-0, generation: 1, resourceSliceCount: 1}
  nodeName: node-376
  devices:
  - name: card-0-2-at-0
    attributes:
      card: {int: 0}
      parts: {int: 2}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory:
        value: 20Gi
        requestPolicy:
          default: 4Gi
          validRange: {min: 2Gi, step: 2Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-0: {value: '1'}
        slot-1: {value: '1'}
    allowMultipleAllocations: true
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
    allowMultipleAllocations: true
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
  - name: card-0-1-at-1
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci1}
    capacity:
      memory:
        value: 10Gi
        requestPolicy:
          default: 4Gi
          validRange: {min: 2Gi, step: 2Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-1: {value: '1'}
    allowMultipleAllocations: true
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
    allowMultipleAllocations: true
  - name: card-0-3-at-0
    attributes:
      card: {int: 0}
      parts: {int: 3}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory:
        value: 30Gi
        requestPolicy:
          default: 4Gi
          validRange: {min: 2Gi, step: 2Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-0: {value: '1'}
        slot-1: {value: '1'}
        slot-2: {value: '1'}
    allowMultipleAllocations: true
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
    allowMultipleAllocations: true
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
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-100-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-100-0, generation: 1, resourceSliceCount: 1}
  nodeName: node-100
  devices:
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
    allowMultipleAllocations: true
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
  - name: card-0-1-at-2
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory:
        value: 10Gi
        requestPolicy:
          default: 4Gi
          validRange: {min: 2Gi, step: 2Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-2: {value: '1'}
    allowMultipleAllocations: true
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
    allowMultipleAllocations: true
  - name: card-1-3-at-0
    attributes:
      card: {int: 1}
      parts: {int: 3}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory:
        value: 30Gi
        requestPolicy:
          default: 4Gi
          validRange: {min: 2Gi, step: 2Gi}
    consumesCounters:
    - counterSet: card-1
      counters:
        slot-0: {value: '1'}
        slot-1: {value: '1'}
        slot-2: {value: '1'}
    allowMultipleAllocations: true
    taints:
    - {key: hot, effect: NoSchedule}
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
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-245-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-245-0, generation: 1, resourceSliceCount: 1}
  nodeName: node-245
  devices:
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
    allowMultipleAllocations: true
  - name: card-0-1-at-1
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory: {value: 10Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-1: {value: '1'}
    allowMultipleAllocations: true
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
  sharedCounters:
  - name: card-0
    counters:
      slot-0: {value: '1'}
      slot-1: {value: '1'}
      slot-2: {value: '1'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-741-0-0}
spec:
  driver: gpu.example.com
  pool: {name: node-741-0, generation: 1, resourceSliceCount: 1}
  nodeName: node-741
  devices:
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
    - {key: ecc, effect: NoExecute}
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
    taints:
    - {key: ecc, effect: NoExecute}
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
    taints:
    - {key: hot, effect: NoSchedule}
  - name: card-0-1-at-0
    attributes:
      card: {int: 0}
      parts: {int: 1}
      resource.kubernetes.io/pcieRoot: {string: pci0}
    capacity:
      memory:
        value: 10Gi
        requestPolicy:
          default: 4Gi
          validRange: {min: 2Gi, step: 2Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-0: {value: '1'}
    allowMultipleAllocations: true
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
    allowMultipleAllocations: true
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
    allowMultipleAllocations: true
    taints:
    - {key: hot, effect: NoSchedule}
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
    allowMultipleAllocations: true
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
      memory:
        value: 20Gi
        requestPolicy:
          default: 4Gi
          validRange: {min: 2Gi, step: 2Gi}
    consumesCounters:
    - counterSet: card-0
      counters:
        slot-0: {value: '1'}
        slot-1: {value: '1'}
    allowMultipleAllocations: true
    taints:
    - {key: ecc, effect: NoExecute}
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
      resource.kubernetes.io/pcieRoot: {string: pci0}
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
      - {request: r0, driver: gpu.example.com, pool: node-741-0, device: card-0-1-at-1}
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
      - {request: r0, driver: nic.example.com, pool: zone-c, device: nic-1}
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  - name: c1
    image: shop/api
    resources:
      limits: {cpu: 500m, memory: 64Mi}
  nodeName: node-376
status: {phase: Running, startTime: '2025-03-17T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m}
  nodeName: node-245
status: {phase: Running, startTime: '2025-03-25T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: 500m}
  nodeName: node-736
status: {phase: Running, startTime: '2025-03-02T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 1e9}
  nodeName: node-736
status: {phase: Failed, startTime: '2025-03-25T08:00:03Z'}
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
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-0-0-0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-0-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        tolerations:
        - {operator: Exists, key: ecc}
        capacity:
          requests: {memory: 12Gi}
        count: 1
    - name: net
      exactly: {deviceClassName: nic}
    constraints:
    - matchAttribute: resource.kubernetes.io/pcieRoot
      requests: [net]
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-1-0, namespace: shop}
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
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-0-1-1, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts == 1'}
        count: 1
      - name: s1
        deviceClassName: gpu
        tolerations:
        - {operator: Exists}
        count: 2
    constraints:
    - distinctAttribute: gpu.example.com/card
      requests: [r0]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-0-1-0}
  - {name: c1, resourceClaimName: new-0-1-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 64Mi}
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
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts >= 2'}
        capacity:
          requests: {memory: 5Gi}
        count: 1
    - name: r1
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts == 1'}
        capacity:
          requests: {memory: 12Gi}
        count: 2
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts >= 2'}
        capacity:
          requests: {memory: 5Gi}
        count: 1
      - name: s2
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        tolerations:
        - {operator: Exists}
        capacity:
          requests: {memory: 12Gi}
        count: 1
    constraints:
    - {distinctAttribute: gpu.example.com/card}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-1-1-0, namespace: shop}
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
        capacity:
          requests: {memory: 3Gi}
        count: 1
    constraints:
    - matchAttribute: gpu.example.com/card
      requests: [r0]
    - {matchAttribute: resource.kubernetes.io/pcieRoot}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-1-2-0, namespace: shop}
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
        capacity:
          requests: {memory: 12Gi}
        count: 1
      - name: s1
        deviceClassName: gpu
        tolerations:
        - {operator: Exists}
        capacity:
          requests: {memory: 3Gi}
        count: 1
    - name: r1
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        tolerations:
        - {operator: Exists, key: ecc}
        capacity:
          requests: {memory: 12Gi}
        count: 1
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        capacity:
          requests: {memory: 12Gi}
        count: 1
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-1-2-1, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts == 1'}
        tolerations:
        - {operator: Exists}
        capacity:
          requests: {memory: 5Gi}
        count: 1
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        tolerations:
        - {operator: Exists}
        capacity:
          requests: {memory: 3Gi}
        count: 1
      - name: s2
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        count: 1
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-1-3-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts >= 2'}
        count: 2
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 64Mi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-1-1-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 64Mi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-1-2-0}
  - {name: c1, resourceClaimName: new-1-2-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-3
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 64Mi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-1-3-0}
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
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: '1', memory: 0.5Gi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-2-0-0}
  - {name: c1, resourceClaimName: new-2-0-1}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-2-0-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts >= 2'}
        count: 1
    - name: net
      exactly: {deviceClassName: nic}
    constraints:
    - {matchAttribute: resource.kubernetes.io/pcieRoot}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-2-0-1, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        tolerations:
        - {operator: Exists, key: ecc}
        capacity:
          requests: {memory: 3Gi}
        count: 2
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        capacity:
          requests: {memory: 5Gi}
        count: 1
      - {name: s2, deviceClassName: gpu, count: 2}
    - name: net
      exactly: {deviceClassName: nic}
    constraints:
    - {matchAttribute: resource.kubernetes.io/pcieRoot}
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
    - name: net
      exactly: {deviceClassName: nic}
    constraints:
    - {matchAttribute: resource.kubernetes.io/pcieRoot}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-2-1-1, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        allocationMode: All
    - name: r1
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        tolerations:
        - {operator: Exists, key: ecc}
        allocationMode: All
    constraints:
    - matchAttribute: resource.kubernetes.io/pcieRoot
      requests: [r0, r1]
    - matchAttribute: gpu.example.com/card
      requests: [r0]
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
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        capacity:
          requests: {memory: 12Gi}
        count: 2
    - name: r1
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        capacity:
          requests: {memory: 5Gi}
        count: 1
      - name: s1
        deviceClassName: gpu
        tolerations:
        - {operator: Exists, key: ecc}
        count: 1
      - name: s2
        deviceClassName: gpu
        capacity:
          requests: {memory: 3Gi}
        count: 1
    - name: net
      exactly: {deviceClassName: nic}
    constraints:
    - {matchAttribute: resource.kubernetes.io/pcieRoot}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-2-2-1, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts == 1'}
        count: 1
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        tolerations:
        - {operator: Exists, key: ecc}
        count: 1
    constraints:
    - {matchAttribute: gpu.example.com/card}
    - distinctAttribute: resource.kubernetes.io/pcieRoot
      requests: [r0]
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
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: '1', memory: 0.5Gi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-2-1-0}
  - {name: c1, resourceClaimName: new-2-1-1}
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
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: '1', memory: 0.5Gi}
  resourceClaims:
  - {name: c0, resourceClaimName: new-2-2-0}
  - {name: c1, resourceClaimName: new-2-2-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 1e9}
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
      exactly:
        deviceClassName: gpu
        tolerations:
        - {operator: Exists, key: ecc}
        capacity:
          requests: {memory: 3Gi}
        count: 1
    - name: r1
      firstAvailable:
      - name: s0
        deviceClassName: gpu
        capacity:
          requests: {memory: 12Gi}
        count: 1
      - name: s1
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].parts == 1'}
        tolerations:
        - {operator: Exists, key: ecc}
        capacity:
          requests: {memory: 5Gi}
        count: 2
    constraints:
    - {distinctAttribute: gpu.example.com/card}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 1e9}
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
        count: 1
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: new-4-1-0, namespace: shop}
spec:
  devices:
    requests:
    - name: r0
      exactly:
        deviceClassName: gpu
        capacity:
          requests: {memory: 3Gi}
        count: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 1e9}
  resourceClaims:
  - {name: c0, resourceClaimName: new-4-1-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
      limits: {example.com/gpu: '1'}
