# A replacement waits for the ReadWriteOncePod claim of the terminating pod. One with no claim does not.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a, pool: general}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '30'}, allocatable: {cpu: '8', memory: 16Gi, pods: '30'}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: disk}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: a1}
spec: {drivers: [{name: disk.example.com, nodeID: a1, topologyKeys: [topology.kubernetes.io/zone]}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {accessModes: [ReadWriteOncePod], storageClassName: disk, resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: store}
spec:
  replicas: 1
  selector: {matchLabels: {app: store}}
  template:
    metadata: {labels: {app: store, version: v1}}
    spec:
      containers: [{name: main, image: 'store:1', resources: {requests: {cpu: 1}}}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: plain}
spec:
  replicas: 1
  selector: {matchLabels: {app: plain}}
  template:
    metadata: {labels: {app: plain, version: v1}}
    spec:
      containers: [{name: main, image: 'plain:1', resources: {requests: {cpu: 1}}}]
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: roll-terminating-holds}
steps:
- replaceNodes: {selector: pool=general, maxSurge: 1, maxUnavailable: 0}
