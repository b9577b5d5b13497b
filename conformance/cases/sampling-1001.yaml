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
  name: node-463
  labels: {kubernetes.io/hostname: node-463, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-190
  labels: {kubernetes.io/hostname: node-190, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-807
  labels: {kubernetes.io/hostname: node-807, disk: ssd, gen: '4', rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-785
  labels: {kubernetes.io/hostname: node-785, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-569
  labels: {kubernetes.io/hostname: node-569, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-657
  labels: {kubernetes.io/hostname: node-657, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-875
  labels: {kubernetes.io/hostname: node-875, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-110
  labels: {kubernetes.io/hostname: node-110, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-093
  labels: {kubernetes.io/hostname: node-093, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-244
  labels: {kubernetes.io/hostname: node-244, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-884
  labels: {kubernetes.io/hostname: node-884, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-166
  labels: {kubernetes.io/hostname: node-166, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-944
  labels: {kubernetes.io/hostname: node-944, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-516
  labels: {kubernetes.io/hostname: node-516, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r2}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-668
  labels: {kubernetes.io/hostname: node-668, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-411
  labels: {kubernetes.io/hostname: node-411, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-861
  labels: {kubernetes.io/hostname: node-861, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-333
  labels: {kubernetes.io/hostname: node-333, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-182
  labels: {kubernetes.io/hostname: node-182, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-928
  labels: {kubernetes.io/hostname: node-928, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-837
  labels: {kubernetes.io/hostname: node-837, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-886
  labels: {kubernetes.io/hostname: node-886, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-016
  labels: {kubernetes.io/hostname: node-016, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-778
  labels: {kubernetes.io/hostname: node-778, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-509
  labels: {kubernetes.io/hostname: node-509, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-834
  labels: {kubernetes.io/hostname: node-834, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-595
  labels: {kubernetes.io/hostname: node-595, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-422
  labels: {kubernetes.io/hostname: node-422, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-425
  labels: {kubernetes.io/hostname: node-425, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-148
  labels: {kubernetes.io/hostname: node-148, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-078
  labels: {kubernetes.io/hostname: node-078, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-942
  labels: {kubernetes.io/hostname: node-942, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-343
  labels: {kubernetes.io/hostname: node-343, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-952
  labels: {kubernetes.io/hostname: node-952, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-768
  labels: {kubernetes.io/hostname: node-768, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-487
  labels: {kubernetes.io/hostname: node-487, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-222
  labels: {kubernetes.io/hostname: node-222, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-210
  labels: {kubernetes.io/hostname: node-210, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-267
  labels: {kubernetes.io/hostname: node-267, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-365
  labels: {kubernetes.io/hostname: node-365, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-987
  labels: {kubernetes.io/hostname: node-987, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-618
  labels: {kubernetes.io/hostname: node-618, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-283
  labels: {kubernetes.io/hostname: node-283, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-812
  labels: {kubernetes.io/hostname: node-812, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-911
  labels: {kubernetes.io/hostname: node-911, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-185
  labels: {kubernetes.io/hostname: node-185, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-074
  labels: {kubernetes.io/hostname: node-074, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-417
  labels: {kubernetes.io/hostname: node-417, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-747
  labels: {kubernetes.io/hostname: node-747, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-437
  labels: {kubernetes.io/hostname: node-437, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-501
  labels: {kubernetes.io/hostname: node-501, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-358
  labels: {kubernetes.io/hostname: node-358, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-862
  labels: {kubernetes.io/hostname: node-862, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-356
  labels: {kubernetes.io/hostname: node-356, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-484
  labels: {kubernetes.io/hostname: node-484, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-499
  labels: {kubernetes.io/hostname: node-499, disk: hdd, gen: '1'}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-300
  labels: {kubernetes.io/hostname: node-300, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r2}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-912
  labels: {kubernetes.io/hostname: node-912, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-086
  labels: {kubernetes.io/hostname: node-086, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-313
  labels: {kubernetes.io/hostname: node-313, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-311
  labels: {kubernetes.io/hostname: node-311, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-918
  labels: {kubernetes.io/hostname: node-918, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-075
  labels: {kubernetes.io/hostname: node-075, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-c, rack: r2}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-430
  labels: {kubernetes.io/hostname: node-430, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-651
  labels: {kubernetes.io/hostname: node-651, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-234
  labels: {kubernetes.io/hostname: node-234, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-123
  labels: {kubernetes.io/hostname: node-123, disk: hdd, gen: '2', rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-352
  labels: {kubernetes.io/hostname: node-352, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-815
  labels: {kubernetes.io/hostname: node-815, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-588
  labels: {kubernetes.io/hostname: node-588, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-672
  labels: {kubernetes.io/hostname: node-672, disk: ssd, gen: '3', rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-963
  labels: {kubernetes.io/hostname: node-963, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-748
  labels: {kubernetes.io/hostname: node-748, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-998
  labels: {kubernetes.io/hostname: node-998, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-681
  labels: {kubernetes.io/hostname: node-681, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-786
  labels: {kubernetes.io/hostname: node-786, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-045
  labels: {kubernetes.io/hostname: node-045, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-369
  labels: {kubernetes.io/hostname: node-369, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-902
  labels: {kubernetes.io/hostname: node-902, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-803
  labels: {kubernetes.io/hostname: node-803, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-545
  labels: {kubernetes.io/hostname: node-545, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-323
  labels: {kubernetes.io/hostname: node-323, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-992
  labels: {kubernetes.io/hostname: node-992, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-359
  labels: {kubernetes.io/hostname: node-359, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-620
  labels: {kubernetes.io/hostname: node-620, disk: hdd, gen: '3'}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-080
  labels: {kubernetes.io/hostname: node-080, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-407
  labels: {kubernetes.io/hostname: node-407, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-071
  labels: {kubernetes.io/hostname: node-071, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-549
  labels: {kubernetes.io/hostname: node-549, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-160
  labels: {kubernetes.io/hostname: node-160, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-828
  labels: {kubernetes.io/hostname: node-828, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-913
  labels: {kubernetes.io/hostname: node-913, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-223
  labels: {kubernetes.io/hostname: node-223, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-550
  labels: {kubernetes.io/hostname: node-550, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-573
  labels: {kubernetes.io/hostname: node-573, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-534
  labels: {kubernetes.io/hostname: node-534, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-370
  labels: {kubernetes.io/hostname: node-370, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-a, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-767
  labels: {kubernetes.io/hostname: node-767, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-671
  labels: {kubernetes.io/hostname: node-671, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-893
  labels: {kubernetes.io/hostname: node-893, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-851
  labels: {kubernetes.io/hostname: node-851, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-811
  labels: {kubernetes.io/hostname: node-811, disk: ssd, gen: '6', rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-480
  labels: {kubernetes.io/hostname: node-480, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-770
  labels: {kubernetes.io/hostname: node-770, disk: hdd, gen: '6'}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-128
  labels: {kubernetes.io/hostname: node-128, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r2}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-738
  labels: {kubernetes.io/hostname: node-738, disk: hdd, gen: '6', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-350
  labels: {kubernetes.io/hostname: node-350, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-649
  labels: {kubernetes.io/hostname: node-649, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-147
  labels: {kubernetes.io/hostname: node-147, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-061
  labels: {kubernetes.io/hostname: node-061, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r2}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-266
  labels: {kubernetes.io/hostname: node-266, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-421
  labels: {kubernetes.io/hostname: node-421, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-310
  labels: {kubernetes.io/hostname: node-310, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-727
  labels: {kubernetes.io/hostname: node-727, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-980
  labels: {kubernetes.io/hostname: node-980, disk: hdd, gen: '6'}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-557
  labels: {kubernetes.io/hostname: node-557, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-732
  labels: {kubernetes.io/hostname: node-732, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-865
  labels: {kubernetes.io/hostname: node-865, disk: ssd, gen: '3', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-614
  labels: {kubernetes.io/hostname: node-614, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-979
  labels: {kubernetes.io/hostname: node-979, disk: ssd, gen: '6', rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-592
  labels: {kubernetes.io/hostname: node-592, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-958
  labels: {kubernetes.io/hostname: node-958, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-500
  labels: {kubernetes.io/hostname: node-500, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-355
  labels: {kubernetes.io/hostname: node-355, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-205
  labels: {kubernetes.io/hostname: node-205, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-107
  labels: {kubernetes.io/hostname: node-107, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-011
  labels: {kubernetes.io/hostname: node-011, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-b, rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-237
  labels: {kubernetes.io/hostname: node-237, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-520
  labels: {kubernetes.io/hostname: node-520, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-142
  labels: {kubernetes.io/hostname: node-142, disk: hdd, gen: '1'}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-503
  labels: {kubernetes.io/hostname: node-503, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-291
  labels: {kubernetes.io/hostname: node-291, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 4Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-853
  labels: {kubernetes.io/hostname: node-853, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-c, rack: r1}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-095
  labels: {kubernetes.io/hostname: node-095, disk: ssd, gen: '4', rack: r2}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-216
  labels: {kubernetes.io/hostname: node-216, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 16G, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-940
  labels: {kubernetes.io/hostname: node-940, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-243
  labels: {kubernetes.io/hostname: node-243, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-324
  labels: {kubernetes.io/hostname: node-324, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-737
  labels: {kubernetes.io/hostname: node-737, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-404
  labels: {kubernetes.io/hostname: node-404, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r3}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-827
  labels: {kubernetes.io/hostname: node-827, disk: ssd, gen: '4', rack: r4}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  selector: {app: web}
  ports:
  - {port: 80}
---
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
parallelism: 1
profiles:
- {schedulerName: default-scheduler, percentageOfNodesToScore: 0}
- {schedulerName: other, percentageOfNodesToScore: 0}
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
    image: shop/api:latest
    resources:
      requests: {cpu: 333m}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 200M}
  nodeName: node-166
status: {phase: Succeeded, startTime: '2025-03-10T08:00:00Z'}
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
      requests: {cpu: 1500m, memory: 1Gi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  nodeName: node-520
status: {phase: Running, startTime: '2025-03-08T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 200M}
  nodeName: node-992
status: {phase: Running, startTime: '2025-03-11T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  nodeName: node-182
status: {phase: Running, startTime: '2025-03-11T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 1500m}
  nodeName: node-142
status: {phase: Running, startTime: '2025-03-20T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: '0.25', memory: 0.5Gi}
  nodeName: node-727
status: {phase: Running, startTime: '2025-03-07T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  nodeName: node-573
status: {phase: Running, startTime: '2025-03-17T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 50m, memory: 200M}
  nodeName: node-834
status: {phase: Running, startTime: '2025-03-04T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  nodeName: node-979
status: {phase: Running, startTime: '2025-03-21T08:00:08Z'}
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
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 1e9}
  - name: c1
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 500m, memory: 64Mi}
  nodeName: node-404
status: {phase: Running, startTime: '2025-03-23T08:00:09Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-10
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: 500m, memory: 1Gi}
  nodeName: node-534
status: {phase: Running, startTime: '2025-03-01T08:00:10Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-11
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 200M}
  nodeName: node-828
status: {phase: Running, startTime: '2025-03-22T08:00:11Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-12
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  nodeName: node-827
status: {phase: Running, startTime: '2025-03-14T08:00:12Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-13
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  - name: c1
    image: tiny:1
    resources:
      limits: {cpu: 500m, memory: 0.5Gi}
  nodeName: node-865
status: {phase: Running, startTime: '2025-03-02T08:00:13Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-14
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {memory: 0.5Gi}
  nodeName: node-786
status: {phase: Running, startTime: '2025-03-26T08:00:14Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-15
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 333m, memory: 64Mi}
  nodeName: node-311
status: {phase: Failed, startTime: '2025-03-20T08:00:15Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-16
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 1Gi}
  nodeName: node-651
status: {phase: Running, startTime: '2025-03-20T08:00:16Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-17
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 1Gi}
  nodeName: node-911
status: {phase: Running, startTime: '2025-03-15T08:00:17Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-18
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml'}
  - name: c1
    image: tiny:1
    resources:
      requests: {memory: 1e9}
  nodeName: node-222
status: {phase: Running, startTime: '2025-03-16T08:00:18Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-19
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  nodeName: node-569
status: {phase: Failed, startTime: '2025-03-17T08:00:19Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-20
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25'}
  - name: c1
    image: shop/api
    resources:
      limits: {cpu: '0.25', memory: 0.5Gi}
  nodeName: node-912
status: {phase: Running, startTime: '2025-03-01T08:00:20Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-21
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 50m, memory: 1Gi}
  nodeName: node-411
status: {phase: Running, startTime: '2025-03-16T08:00:21Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-22
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: shop/api}
  nodeName: node-160
status: {phase: Running, startTime: '2025-03-09T08:00:22Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-23
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 333m, memory: 0.5Gi}
  nodeName: node-166
status: {phase: Succeeded, startTime: '2025-03-17T08:00:23Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-24
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  nodeName: node-987
status: {phase: Running, startTime: '2025-03-26T08:00:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-25
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 200M}
  nodeName: node-500
status: {phase: Running, startTime: '2025-03-07T08:00:25Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-26
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 1e9}
  nodeName: node-487
status: {phase: Running, startTime: '2025-03-20T08:00:26Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-27
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 333m, memory: 1500Mi}
  nodeName: node-324
status: {phase: Running, startTime: '2025-03-24T08:00:27Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-28
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 1e9}
  - {name: c1, image: shop/api}
  nodeName: node-404
status: {phase: Running, startTime: '2025-03-22T08:00:28Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-29
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 64Mi}
  nodeName: node-437
status: {phase: Running, startTime: '2025-03-27T08:00:29Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-30
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 64Mi}
  nodeName: node-911
status: {phase: Running, startTime: '2025-03-17T08:00:30Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-31
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 50m, memory: 200M}
  nodeName: node-569
status: {phase: Running, startTime: '2025-03-02T08:00:31Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-32
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 50m, memory: 200M}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 1Gi}
  nodeName: node-166
status: {phase: Running, startTime: '2025-03-18T08:00:32Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-33
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  nodeName: node-851
status: {phase: Running, startTime: '2025-03-13T08:00:33Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-34
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25'}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 200M}
  nodeName: node-958
status: {phase: Running, startTime: '2025-03-10T08:00:34Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-35
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 100m, memory: 1500Mi}
  nodeName: node-815
status: {phase: Running, startTime: '2025-03-04T08:00:35Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-36
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 333m, memory: 1e9}
  nodeName: node-952
status: {phase: Running, startTime: '2025-03-06T08:00:36Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-37
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: 50m, memory: 1500Mi}
  nodeName: node-484
status: {phase: Running, startTime: '2025-03-28T08:00:37Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-38
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: 500m, memory: 1e9}
  nodeName: node-107
status: {phase: Running, startTime: '2025-03-25T08:00:38Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-39
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
  - {name: c1, image: 'reg.example:5000/ml:latest'}
  nodeName: node-732
status: {phase: Running, startTime: '2025-03-24T08:00:39Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-40
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
  nodeName: node-778
status: {phase: Running, startTime: '2025-03-06T08:00:40Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-41
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 50m, memory: 200M}
  - name: c1
    image: shop/api:latest
    resources:
      limits: {memory: 1e9}
  nodeName: node-550
status: {phase: Succeeded, startTime: '2025-03-20T08:00:41Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-42
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: '0.25', memory: 1500Mi}
  nodeName: node-902
status: {phase: Running, startTime: '2025-03-16T08:00:42Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-43
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 1500Mi}
  nodeName: node-359
status: {phase: Running, startTime: '2025-03-17T08:00:43Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-44
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: 1500m, memory: 0.5Gi}
  nodeName: node-430
status: {phase: Running, startTime: '2025-03-28T08:00:44Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-45
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {memory: 64Mi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
  nodeName: node-884
status: {phase: Running, startTime: '2025-03-09T08:00:45Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-46
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  nodeName: node-893
status: {phase: Running, startTime: '2025-03-05T08:00:46Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-47
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 200M}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  nodeName: node-148
status: {phase: Running, startTime: '2025-03-17T08:00:47Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-48
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 500m, memory: 1e9}
  nodeName: node-463
status: {phase: Running, startTime: '2025-03-13T08:00:48Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-49
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 64Mi}
  nodeName: node-016
status: {phase: Running, startTime: '2025-03-10T08:00:49Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-50
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  nodeName: node-071
status: {phase: Running, startTime: '2025-03-21T08:00:50Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-51
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 333m, memory: 64Mi}
  nodeName: node-573
status: {phase: Running, startTime: '2025-03-16T08:00:51Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-52
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  nodeName: node-500
status: {phase: Running, startTime: '2025-03-07T08:00:52Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-53
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  nodeName: node-657
status: {phase: Running, startTime: '2025-03-24T08:00:53Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-54
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 500m, memory: 1e9}
  nodeName: node-350
status: {phase: Running, startTime: '2025-03-25T08:00:54Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-55
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 200M}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 50m, memory: 1e9}
  nodeName: node-618
status: {phase: Running, startTime: '2025-03-17T08:00:55Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-56
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'reg.example:5000/ml'}
  nodeName: node-681
status: {phase: Running, startTime: '2025-03-21T08:00:56Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-57
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: '0.25', memory: 64Mi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 200M}
  nodeName: node-011
status: {phase: Running, startTime: '2025-03-22T08:00:57Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-58
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
  nodeName: node-437
status: {phase: Running, startTime: '2025-03-20T08:00:58Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-59
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 64Mi}
  nodeName: node-370
status: {phase: Running, startTime: '2025-03-17T08:00:59Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-60
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m}
  nodeName: node-573
status: {phase: Running, startTime: '2025-03-13T08:01:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-61
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 500m}
  nodeName: node-333
status: {phase: Running, startTime: '2025-03-17T08:01:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-62
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 200M}
  nodeName: node-865
status: {phase: Running, startTime: '2025-03-28T08:01:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-63
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 333m, memory: 1e9}
  nodeName: node-958
status: {phase: Running, startTime: '2025-03-19T08:01:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-64
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 1500m, memory: 1500Mi}
  nodeName: node-778
status: {phase: Running, startTime: '2025-03-19T08:01:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-65
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  nodeName: node-300
status: {phase: Running, startTime: '2025-03-14T08:01:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-66
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 1e9}
  - {name: c1, image: 'reg.example:5000/ml'}
  nodeName: node-243
status: {phase: Running, startTime: '2025-03-28T08:01:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-67
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 1e9}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  nodeName: node-110
status: {phase: Running, startTime: '2025-03-27T08:01:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-68
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 1e9}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m}
  nodeName: node-407
status: {phase: Running, startTime: '2025-03-20T08:01:08Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-69
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  nodeName: node-333
status: {phase: Running, startTime: '2025-03-14T08:01:09Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-70
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 200M}
  nodeName: node-672
status: {phase: Running, startTime: '2025-03-14T08:01:10Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-71
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: '0.25', memory: 1500Mi}
  nodeName: node-107
status: {phase: Running, startTime: '2025-03-20T08:01:11Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-72
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 200M}
  nodeName: node-324
status: {phase: Running, startTime: '2025-03-21T08:01:12Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-73
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  nodeName: node-998
status: {phase: Running, startTime: '2025-03-28T08:01:13Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-74
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: 100m}
  nodeName: node-356
status: {phase: Running, startTime: '2025-03-28T08:01:14Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-75
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 64Mi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 64Mi}
  nodeName: node-918
status: {phase: Running, startTime: '2025-03-25T08:01:15Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-76
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: '0.25', memory: 0.5Gi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  nodeName: node-668
status: {phase: Running, startTime: '2025-03-28T08:01:16Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-77
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {memory: 1500Mi}
  - name: c1
    image: tiny:1
    resources:
      limits: {cpu: 50m, memory: 200M}
  nodeName: node-620
status: {phase: Running, startTime: '2025-03-12T08:01:17Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-78
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  nodeName: node-266
status: {phase: Running, startTime: '2025-03-23T08:01:18Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-79
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {memory: 200M}
  nodeName: node-785
status: {phase: Running, startTime: '2025-03-08T08:01:19Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-80
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 200M}
  nodeName: node-016
status: {phase: Running, startTime: '2025-03-23T08:01:20Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-81
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 1500Mi}
  nodeName: node-803
status: {phase: Running, startTime: '2025-03-17T08:01:21Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-82
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  - name: c1
    image: shop/api
    resources:
      limits: {cpu: '1', memory: 200M}
  nodeName: node-620
status: {phase: Running, startTime: '2025-03-03T08:01:22Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-83
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 333m, memory: 200M}
  nodeName: node-828
status: {phase: Running, startTime: '2025-03-03T08:01:23Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  - name: c1
    image: tiny:1
    resources:
      requests: {memory: 1Gi}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
    nodeTaintsPolicy: Honor
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchExpressions:
      - key: app
        operator: NotIn
        values: [api, cache]
  schedulerName: other
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  - name: c1
    image: tiny:1
    resources:
      requests: {memory: 1Gi}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
    nodeTaintsPolicy: Honor
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchExpressions:
      - key: app
        operator: NotIn
        values: [api, cache]
  schedulerName: other
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'tiny:1'}
  - name: c1
    image: tiny:1
    resources:
      requests: {memory: 1Gi}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
    nodeTaintsPolicy: Honor
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchExpressions:
      - key: app
        operator: NotIn
        values: [api, cache]
  schedulerName: other
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 200M}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
    nodeTaintsPolicy: Honor
  schedulerName: other
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 200M}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
    nodeTaintsPolicy: Honor
  schedulerName: other
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 200M}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
    nodeTaintsPolicy: Honor
  schedulerName: other
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-3
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '1', memory: 200M}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: rack
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: db}
    nodeAffinityPolicy: Ignore
    nodeTaintsPolicy: Honor
  schedulerName: other
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 100m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 100m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      limits: {cpu: 100m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '1', memory: 1e9}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: lab
  labels: {app: db, rev: r2}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: new-4-0-set, uid: new-4-0-set, controller: true}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 200M}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: new-4-0-set, namespace: lab}
spec:
  replicas: 0
  selector:
    matchLabels: {app: db, rev: r2}
  template:
    metadata:
      labels: {app: db, rev: r2}
    spec:
      containers:
      - {name: c, image: 'tiny:1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: lab
  labels: {app: db, rev: r2}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: new-4-0-set, uid: new-4-0-set, controller: true}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 200M}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-2
  namespace: lab
  labels: {app: db, rev: r2}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: new-4-0-set, uid: new-4-0-set, controller: true}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 200M}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-3
  namespace: lab
  labels: {app: db, rev: r2}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: new-4-0-set, uid: new-4-0-set, controller: true}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 200M}
