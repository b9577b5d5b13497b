apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {team: retail}
---
apiVersion: v1
kind: Namespace
metadata:
  name: lab
  labels: {team: research}
---
apiVersion: v1
kind: Node
metadata:
  name: node-912
  labels: {kubernetes.io/hostname: node-912, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-480
  labels: {kubernetes.io/hostname: node-480, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['shop/web:2']
    sizeBytes: 310000930
  - names: ['tiny:1']
    sizeBytes: 8000024
---
apiVersion: v1
kind: Node
metadata:
  name: node-352
  labels: {kubernetes.io/hostname: node-352, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['shop/web:2']
    sizeBytes: 310000930
  - names: ['tiny:1']
    sizeBytes: 8000024
---
apiVersion: v1
kind: Node
metadata:
  name: node-716
  labels: {kubernetes.io/hostname: node-716, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-a}
spec:
  taints:
  - {key: dedicated, effect: NoSchedule}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '3'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '3'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-791
  labels: {kubernetes.io/hostname: node-791, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '0', hugepages-2Mi: '0'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '0', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-432
  labels: {kubernetes.io/hostname: node-432, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-693
  labels: {kubernetes.io/hostname: node-693, disk: hdd, gen: '6', rack: r2}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-777
  labels: {kubernetes.io/hostname: node-777, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r1}
spec:
  taints:
  - {key: node.kubernetes.io/not-ready, effect: PreferNoSchedule, value: a}
  - {key: old, effect: NoExecute}
  - {key: spot, effect: NoSchedule}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-949
  labels: {kubernetes.io/hostname: node-949, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
  - names: ['tiny:1']
    sizeBytes: 8000024
---
apiVersion: v1
kind: Node
metadata:
  name: node-621
  labels: {kubernetes.io/hostname: node-621, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '1', hugepages-2Mi: 1Gi}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '1', hugepages-2Mi: 1Gi}
  images:
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
---
apiVersion: v1
kind: Node
metadata:
  name: node-954
  labels: {kubernetes.io/hostname: node-954, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-353
  labels: {kubernetes.io/hostname: node-353, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-c, rack: r2}
spec:
  taints:
  - {key: old, effect: PreferNoSchedule, value: b}
  - {key: spot, effect: PreferNoSchedule, value: a}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '0', hugepages-2Mi: '0'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '0', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-456
  labels: {kubernetes.io/hostname: node-456, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-461
  labels: {kubernetes.io/hostname: node-461, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '3'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '3'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-658
  labels: {kubernetes.io/hostname: node-658, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-b}
spec:
  taints:
  - {key: dedicated, effect: PreferNoSchedule}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-671
  labels: {kubernetes.io/hostname: node-671, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-555
  labels: {kubernetes.io/hostname: node-555, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-a}
spec: {unschedulable: true}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4', hugepages-2Mi: 1Gi}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4', hugepages-2Mi: 1Gi}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-843
  labels: {kubernetes.io/hostname: node-843, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r1}
spec:
  taints:
  - {key: old, effect: NoSchedule, value: a}
  - {key: node.kubernetes.io/not-ready, effect: NoSchedule}
  - {key: spot, effect: PreferNoSchedule, value: b}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: 1Gi}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: 1Gi}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-630
  labels: {kubernetes.io/hostname: node-630, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-b, rack: r1}
spec:
  taints:
  - {key: spot, effect: PreferNoSchedule, value: a}
  - {key: dedicated, effect: NoExecute}
  - {key: old, effect: PreferNoSchedule, value: b}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-205
  labels: {kubernetes.io/hostname: node-205, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-121
  labels: {kubernetes.io/hostname: node-121, disk: ssd, gen: '6'}
spec: {unschedulable: true}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-224
  labels: {kubernetes.io/hostname: node-224, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r3}
spec:
  taints:
  - {key: dedicated, effect: NoSchedule}
  - {key: old, effect: PreferNoSchedule, value: b}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-637
  labels: {kubernetes.io/hostname: node-637, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r1}
spec:
  taints:
  - {key: spot, effect: NoExecute}
  - {key: node.kubernetes.io/not-ready, effect: NoExecute, value: a}
  - {key: old, effect: NoExecute}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '3'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '3'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-064
  labels: {kubernetes.io/hostname: node-064, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
---
apiVersion: v1
kind: Node
metadata:
  name: node-758
  labels: {kubernetes.io/hostname: node-758, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-a}
spec:
  taints:
  - {key: dedicated, effect: NoExecute, value: a}
  - {key: old, effect: PreferNoSchedule, value: b}
  - {key: spot, effect: PreferNoSchedule}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-455
  labels: {kubernetes.io/hostname: node-455, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '0', hugepages-2Mi: '0'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '0', hugepages-2Mi: '0'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
  - names: ['tiny:1']
    sizeBytes: 8000024
---
apiVersion: v1
kind: Node
metadata:
  name: node-258
  labels: {kubernetes.io/hostname: node-258, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
  - names: ['shop/web:2']
    sizeBytes: 310000930
  - names: ['shop/api:latest']
    sizeBytes: 95000285
---
apiVersion: v1
kind: Node
metadata:
  name: node-009
  labels: {kubernetes.io/hostname: node-009, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-b}
spec:
  taints:
  - {key: old, effect: PreferNoSchedule, value: a}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4', hugepages-2Mi: 1Gi}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4', hugepages-2Mi: 1Gi}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
---
apiVersion: v1
kind: Node
metadata:
  name: node-378
  labels: {kubernetes.io/hostname: node-378, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
---
apiVersion: v1
kind: Node
metadata:
  name: node-730
  labels: {kubernetes.io/hostname: node-730, disk: ssd, gen: '5'}
spec:
  taints:
  - {key: spot, effect: NoSchedule}
  - {key: old, effect: PreferNoSchedule, value: b}
  - {key: node.kubernetes.io/not-ready, effect: PreferNoSchedule, value: a}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-488
  labels: {kubernetes.io/hostname: node-488, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-749
  labels: {kubernetes.io/hostname: node-749, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-c, rack: r2}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-035
  labels: {kubernetes.io/hostname: node-035, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-212
  labels: {kubernetes.io/hostname: node-212, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '1', hugepages-2Mi: '0'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '1', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-434
  labels: {kubernetes.io/hostname: node-434, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c}
spec:
  taints:
  - {key: dedicated, effect: PreferNoSchedule, value: b}
  - {key: old, effect: NoExecute}
  unschedulable: true
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '3'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '3'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['shop/api:latest']
    sizeBytes: 95000285
---
apiVersion: v1
kind: Node
metadata:
  name: node-605
  labels: {kubernetes.io/hostname: node-605, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
  - names: ['tiny:1']
    sizeBytes: 8000024
---
apiVersion: v1
kind: Node
metadata:
  name: node-319
  labels: {kubernetes.io/hostname: node-319, disk: hdd, gen: '2'}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-993
  labels: {kubernetes.io/hostname: node-993, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
---
apiVersion: v1
kind: Node
metadata:
  name: node-728
  labels: {kubernetes.io/hostname: node-728, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-751
  labels: {kubernetes.io/hostname: node-751, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '1', hugepages-2Mi: '0'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '1', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-446
  labels: {kubernetes.io/hostname: node-446, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-729
  labels: {kubernetes.io/hostname: node-729, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r1}
spec:
  taints:
  - {key: old, effect: PreferNoSchedule, value: a}
  - {key: dedicated, effect: PreferNoSchedule}
  - {key: spot, effect: NoExecute, value: b}
  unschedulable: true
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '3'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '3'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['tiny:1']
    sizeBytes: 8000024
---
apiVersion: v1
kind: Node
metadata:
  name: node-139
  labels: {kubernetes.io/hostname: node-139, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-103
  labels: {kubernetes.io/hostname: node-103, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r2}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-210
  labels: {kubernetes.io/hostname: node-210, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r2}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-891
  labels: {kubernetes.io/hostname: node-891, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
---
apiVersion: v1
kind: Node
metadata:
  name: node-356
  labels: {kubernetes.io/hostname: node-356, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '0', hugepages-2Mi: '0'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '0', hugepages-2Mi: '0'}
  images:
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
  - names: ['shop/api:latest']
    sizeBytes: 95000285
---
apiVersion: v1
kind: Node
metadata:
  name: node-188
  labels: {kubernetes.io/hostname: node-188, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
  - names: ['tiny:1']
    sizeBytes: 8000024
---
apiVersion: v1
kind: Node
metadata:
  name: node-108
  labels: {kubernetes.io/hostname: node-108, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-c}
spec:
  taints:
  - {key: node.kubernetes.io/not-ready, effect: PreferNoSchedule}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-439
  labels: {kubernetes.io/hostname: node-439, disk: ssd, gen: '6'}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-622
  labels: {kubernetes.io/hostname: node-622, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-421
  labels: {kubernetes.io/hostname: node-421, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-676
  labels: {kubernetes.io/hostname: node-676, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-b, rack: r3}
spec:
  taints:
  - {key: node.kubernetes.io/not-ready, effect: PreferNoSchedule, value: a}
  - {key: spot, effect: NoExecute, value: a}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-433
  labels: {kubernetes.io/hostname: node-433, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
---
apiVersion: v1
kind: Node
metadata:
  name: node-339
  labels: {kubernetes.io/hostname: node-339, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-262
  labels: {kubernetes.io/hostname: node-262, disk: hdd, gen: '5', rack: r3}
spec:
  taints:
  - {key: node.kubernetes.io/not-ready, effect: PreferNoSchedule, value: a}
  - {key: spot, effect: PreferNoSchedule, value: a}
  - {key: old, effect: NoExecute, value: b}
  unschedulable: true
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '0', hugepages-2Mi: '0'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '0', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-160
  labels: {kubernetes.io/hostname: node-160, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-b}
spec: {unschedulable: true}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: '0'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-737
  labels: {kubernetes.io/hostname: node-737, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-941
  labels: {kubernetes.io/hostname: node-941, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-773
  labels: {kubernetes.io/hostname: node-773, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
---
apiVersion: v1
kind: Node
metadata:
  name: node-008
  labels: {kubernetes.io/hostname: node-008, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-b}
spec: {unschedulable: true}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
  - names: ['shop/web:2']
    sizeBytes: 310000930
  - names: ['shop/api:latest']
    sizeBytes: 95000285
---
apiVersion: v1
kind: Node
metadata:
  name: node-245
  labels: {kubernetes.io/hostname: node-245, disk: hdd, gen: '5', rack: r3}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
---
apiVersion: v1
kind: Node
metadata:
  name: node-805
  labels: {kubernetes.io/hostname: node-805, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-513
  labels: {kubernetes.io/hostname: node-513, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: '0'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-449
  labels: {kubernetes.io/hostname: node-449, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-b, rack: r2}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-273
  labels: {kubernetes.io/hostname: node-273, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r2}
spec:
  taints:
  - {key: old, effect: PreferNoSchedule, value: b}
  - {key: node.kubernetes.io/not-ready, effect: PreferNoSchedule, value: b}
  - {key: dedicated, effect: PreferNoSchedule}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-231
  labels: {kubernetes.io/hostname: node-231, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '1', hugepages-2Mi: 1Gi}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '1', hugepages-2Mi: 1Gi}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-144
  labels: {kubernetes.io/hostname: node-144, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
---
apiVersion: v1
kind: Node
metadata:
  name: node-494
  labels: {kubernetes.io/hostname: node-494, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: 1Gi}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: 1Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-746
  labels: {kubernetes.io/hostname: node-746, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r1}
spec:
  taints:
  - {key: dedicated, effect: NoExecute, value: b}
  unschedulable: true
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-507
  labels: {kubernetes.io/hostname: node-507, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c, rack: r4}
spec:
  taints:
  - {key: spot, effect: PreferNoSchedule, value: a}
  - {key: old, effect: PreferNoSchedule}
  - {key: node.kubernetes.io/not-ready, effect: PreferNoSchedule, value: b}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-177
  labels: {kubernetes.io/hostname: node-177, disk: ssd, gen: '5', rack: r2}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-350
  labels: {kubernetes.io/hostname: node-350, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-264
  labels: {kubernetes.io/hostname: node-264, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['shop/api:latest']
    sizeBytes: 95000285
---
apiVersion: v1
kind: Node
metadata:
  name: node-702
  labels: {kubernetes.io/hostname: node-702, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '3'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '3'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-070
  labels: {kubernetes.io/hostname: node-070, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
---
apiVersion: v1
kind: Node
metadata:
  name: node-208
  labels: {kubernetes.io/hostname: node-208, disk: hdd, gen: '1', rack: r2}
spec:
  taints:
  - {key: node.kubernetes.io/not-ready, effect: NoExecute, value: b}
  - {key: spot, effect: PreferNoSchedule, value: a}
  - {key: old, effect: PreferNoSchedule}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
---
apiVersion: v1
kind: Node
metadata:
  name: node-738
  labels: {kubernetes.io/hostname: node-738, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-c, rack: r4}
spec:
  taints:
  - {key: dedicated, effect: NoSchedule}
  - {key: node.kubernetes.io/not-ready, effect: PreferNoSchedule, value: a}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['shop/web:2']
    sizeBytes: 310000930
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
---
apiVersion: v1
kind: Node
metadata:
  name: node-408
  labels: {kubernetes.io/hostname: node-408, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-c}
spec:
  taints:
  - {key: node.kubernetes.io/not-ready, effect: NoSchedule, value: a}
  - {key: spot, effect: PreferNoSchedule}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '0', hugepages-2Mi: '0'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '0', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-014
  labels: {kubernetes.io/hostname: node-014, disk: hdd, gen: '6', rack: r4}
spec:
  taints:
  - {key: dedicated, effect: PreferNoSchedule, value: b}
  - {key: node.kubernetes.io/not-ready, effect: NoSchedule, value: b}
  - {key: old, effect: PreferNoSchedule, value: b}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-385
  labels: {kubernetes.io/hostname: node-385, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r3}
spec:
  taints:
  - {key: old, effect: PreferNoSchedule, value: a}
  - {key: node.kubernetes.io/not-ready, effect: NoSchedule, value: b}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-535
  labels: {kubernetes.io/hostname: node-535, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-921
  labels: {kubernetes.io/hostname: node-921, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4', hugepages-2Mi: 1Gi}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4', hugepages-2Mi: 1Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-152
  labels: {kubernetes.io/hostname: node-152, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-110
  labels: {kubernetes.io/hostname: node-110, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '0', hugepages-2Mi: 1Gi}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '0', hugepages-2Mi: 1Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-317
  labels: {kubernetes.io/hostname: node-317, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r3}
spec:
  taints:
  - {key: dedicated, effect: PreferNoSchedule, value: b}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-358
  labels: {kubernetes.io/hostname: node-358, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-a}
spec:
  taints:
  - {key: old, effect: NoExecute, value: b}
  - {key: spot, effect: NoSchedule, value: b}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-178
  labels: {kubernetes.io/hostname: node-178, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-414
  labels: {kubernetes.io/hostname: node-414, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '1', hugepages-2Mi: '0'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '1', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-808
  labels: {kubernetes.io/hostname: node-808, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
---
apiVersion: v1
kind: Node
metadata:
  name: node-613
  labels: {kubernetes.io/hostname: node-613, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-644
  labels: {kubernetes.io/hostname: node-644, disk: hdd, gen: '5', rack: r3}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '1', hugepages-2Mi: '0'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '1', hugepages-2Mi: '0'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-032
  labels: {kubernetes.io/hostname: node-032, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-297
  labels: {kubernetes.io/hostname: node-297, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
---
apiVersion: v1
kind: Node
metadata:
  name: node-007
  labels: {kubernetes.io/hostname: node-007, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-589
  labels: {kubernetes.io/hostname: node-589, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
---
apiVersion: v1
kind: Node
metadata:
  name: node-986
  labels: {kubernetes.io/hostname: node-986, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-497
  labels: {kubernetes.io/hostname: node-497, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '0', hugepages-2Mi: 1Gi}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '0', hugepages-2Mi: 1Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-698
  labels: {kubernetes.io/hostname: node-698, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-140
  labels: {kubernetes.io/hostname: node-140, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4', hugepages-2Mi: '0'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4', hugepages-2Mi: '0'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['tiny:1']
    sizeBytes: 8000024
---
apiVersion: v1
kind: Node
metadata:
  name: node-067
  labels: {kubernetes.io/hostname: node-067, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: 1Gi}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: 1Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-257
  labels: {kubernetes.io/hostname: node-257, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '0', hugepages-2Mi: 1Gi}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '0', hugepages-2Mi: 1Gi}
  images:
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-422
  labels: {kubernetes.io/hostname: node-422, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-b, rack: r2}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4', hugepages-2Mi: '0'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110', example.com/gpu: '4', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-074
  labels: {kubernetes.io/hostname: node-074, disk: ssd, gen: '4', rack: r1}
spec:
  taints:
  - {key: old, effect: NoSchedule, value: b}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-727
  labels: {kubernetes.io/hostname: node-727, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
  - names: ['shop/api:latest']
    sizeBytes: 95000285
---
apiVersion: v1
kind: Node
metadata:
  name: node-893
  labels: {kubernetes.io/hostname: node-893, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['reg.example:5000/ml:latest']
    sizeBytes: 2400007200
---
apiVersion: v1
kind: Node
metadata:
  name: node-678
  labels: {kubernetes.io/hostname: node-678, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
  - names: ['shop/api:latest']
    sizeBytes: 95000285
---
apiVersion: v1
kind: Node
metadata:
  name: node-479
  labels: {kubernetes.io/hostname: node-479, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-b, rack: r3}
spec:
  taints:
  - {key: spot, effect: NoExecute, value: a}
  - {key: dedicated, effect: NoSchedule, value: a}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-566
  labels: {kubernetes.io/hostname: node-566, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r2}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: 1Gi}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110', example.com/gpu: '4', hugepages-2Mi: 1Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-172
  labels: {kubernetes.io/hostname: node-172, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-372
  labels: {kubernetes.io/hostname: node-372, disk: hdd, gen: '5'}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['tiny:1']
    sizeBytes: 8000024
---
apiVersion: v1
kind: Node
metadata:
  name: node-718
  labels: {kubernetes.io/hostname: node-718, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-b}
spec:
  taints:
  - {key: spot, effect: NoSchedule}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-031
  labels: {kubernetes.io/hostname: node-031, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-b}
spec:
  taints:
  - {key: dedicated, effect: PreferNoSchedule, value: a}
  - {key: old, effect: NoExecute, value: b}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-898
  labels: {kubernetes.io/hostname: node-898, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r4}
spec:
  taints:
  - {key: spot, effect: PreferNoSchedule, value: b}
  - {key: old, effect: NoSchedule}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-485
  labels: {kubernetes.io/hostname: node-485, disk: ssd, gen: '4', rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-753
  labels: {kubernetes.io/hostname: node-753, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
---
apiVersion: v1
kind: Node
metadata:
  name: node-228
  labels: {kubernetes.io/hostname: node-228, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  images:
  - names: ['shop/api:latest']
    sizeBytes: 95000285
  - names: ['tiny:1']
    sizeBytes: 8000024
---
apiVersion: v1
kind: Node
metadata:
  name: node-286
  labels: {kubernetes.io/hostname: node-286, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-586
  labels: {kubernetes.io/hostname: node-586, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-278
  labels: {kubernetes.io/hostname: node-278, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  images:
  - names: ['shop/web:2']
    sizeBytes: 310000930
---
apiVersion: v1
kind: Node
metadata:
  name: node-623
  labels: {kubernetes.io/hostname: node-623, disk: hdd, gen: '3', rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  selector: {app: web}
  ports:
  - {port: 80}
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
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  nodeName: node-210
status: {phase: Running, startTime: '2025-03-03T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
    ports:
    - {containerPort: 443, protocol: TCP}
  - name: c1
    image: shop/api
    resources:
      limits: {cpu: 333m, memory: 200M}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 1e9}
  hostNetwork: true
  nodeName: node-432
status: {phase: Running, startTime: '2025-03-15T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 1500Mi}
    ports:
    - {containerPort: 443, protocol: UDP, hostPort: 443, hostIP: 127.0.0.2}
  initContainers:
  - name: i0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  - name: i1
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 64Mi}
    restartPolicy: Always
  - name: i2
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  nodeName: node-480
status: {phase: Running, startTime: '2025-03-01T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25'}
    ports:
    - {containerPort: 80, protocol: TCP}
  hostNetwork: true
  nodeName: node-808
  affinity:
    podAffinity: {}
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 49
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: web}
          topologyKey: rack
          namespaceSelector: {}
          matchLabelKeys: [rev]
      - weight: 85
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: cache}
          topologyKey: kubernetes.io/hostname
status: {phase: Running, startTime: '2025-03-03T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 333m, memory: 1Gi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  nodeName: node-262
status: {phase: Running, startTime: '2025-03-01T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 1e9}
  nodeName: node-630
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: cache}
        topologyKey: kubernetes.io/hostname
        matchLabelKeys: [rev]
status: {phase: Running, startTime: '2025-03-05T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 333m}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 200M}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443, hostIP: 127.0.0.1}
  nodeName: node-535
status: {phase: Running, startTime: '2025-03-15T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: 200M}
  initContainers:
  - name: i0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m}
  nodeName: node-317
status: {phase: Running, startTime: '2025-03-01T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 200M}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: '3', memory: 1Gi}
  nodeName: node-007
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 75
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: kubernetes.io/hostname
status: {phase: Running, startTime: '2025-03-22T08:00:08Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-9
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 200M}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1'}
  nodeName: node-317
status: {phase: Running, startTime: '2025-03-02T08:00:09Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-10
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  nodeName: node-257
status: {phase: Running, startTime: '2025-03-20T08:00:10Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-11
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 1e9}
      limits: {example.com/gpu: '1'}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  nodeName: node-258
  affinity:
    podAffinity: {}
status: {phase: Running, startTime: '2025-03-01T08:00:11Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-12
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 1500m, memory: 64Mi}
  nodeName: node-753
status: {phase: Running, startTime: '2025-03-16T08:00:12Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-13
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: '1', memory: 1e9}
  initContainers:
  - name: i0
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
    restartPolicy: Always
    ports:
    - {containerPort: 80, protocol: TCP}
  - name: i1
    image: shop/api
    resources:
      requests: {cpu: 333m, memory: 1e9}
    restartPolicy: Always
  hostNetwork: true
  nodeName: node-339
status: {phase: Running, startTime: '2025-03-14T08:00:13Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  tolerations:
  - {key: dedicated, operator: Exists, effect: NoSchedule}
  - {key: spot, operator: Exists}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  - {name: c1, image: shop/api}
  initContainers:
  - name: i0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
    restartPolicy: Always
  - name: i1
    image: shop/web:2
    resources:
      requests: {memory: 1500Mi}
    restartPolicy: Always
  - name: i2
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 500m, memory: 1Gi}
    restartPolicy: Always
  tolerations:
  - {key: old, operator: Exists, effect: NoExecute}
  - {key: node.kubernetes.io/unschedulable, value: a, effect: NoSchedule}
  - {key: dedicated, value: a, effect: NoExecute}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - {key: rack, operator: Exists}
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 8
        podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: NotIn
              values: [cache]
          topologyKey: kubernetes.io/hostname
          matchLabelKeys: [rev]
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
      requests: {cpu: '1', memory: 1500Mi}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: api}
    nodeTaintsPolicy: Honor
    matchLabelKeys: [rev]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 64Mi}
  initContainers:
  - name: i0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
    restartPolicy: Always
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80, hostIP: 127.0.0.2}
  - name: i1
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values: [db]
        topologyKey: rack
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 68
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: kubernetes.io/hostname
      - weight: 24
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: rack
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 64Mi}
  initContainers:
  - name: i0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
    restartPolicy: Always
    ports:
    - {containerPort: 80, protocol: TCP, hostPort: 80, hostIP: 127.0.0.2}
  - name: i1
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values: [db]
        topologyKey: rack
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 68
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: api}
          topologyKey: kubernetes.io/hostname
      - weight: 24
        podAffinityTerm:
          labelSelector:
            matchLabels: {app: db}
          topologyKey: rack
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
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443, hostIP: 127.0.0.2}
  initContainers:
  - name: i0
    image: shop/web:2
    resources:
      limits: {cpu: 100m, memory: 1500Mi}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 5
        preference:
          matchExpressions:
          - key: rack
            operator: NotIn
            values: [r1]
          - key: gen
            operator: Gt
            values: ['4']
      - weight: 52
        preference:
          matchExpressions:
          - {key: rack, operator: DoesNotExist}
      - weight: 41
        preference:
          matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: NotIn
            values: [zone-a]
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1Gi, ephemeral-storage: 1Gi}
      limits: {hugepages-2Mi: 600Mi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 1e9}
  topologySpreadConstraints:
  - maxSkew: 2
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: cache}
    matchLabelKeys: [rev]
  - maxSkew: 3
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchExpressions:
      - key: app
        operator: NotIn
        values: [web, api]
