# An evicted pod cannot leave the zone of its volume, until that zone has a new node.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '30'}, allocatable: {cpu: '8', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: zonal}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: a1}
spec: {drivers: [{name: disk.example.com, nodeID: a1, topologyKeys: [topology.kubernetes.io/zone]}]}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: b1}
spec: {drivers: [{name: disk.example.com, nodeID: b1, topologyKeys: [topology.kubernetes.io/zone]}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 2
  selector: {matchLabels: {app: db}}
  volumeClaimTemplates:
  - metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce], storageClassName: zonal, resources: {requests: {storage: 1Gi}}}
  template:
    metadata: {labels: {app: db, version: v1}}
    spec:
      containers: [{name: main, image: 'db:1', resources: {requests: {cpu: '1'}}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: drain-statefulset-volume}
steps:
- drain: {nodes: [a1]}
- addNodes: {like: a1, count: 1}
