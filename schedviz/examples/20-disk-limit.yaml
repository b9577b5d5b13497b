# There is cpu to spare, so why can no node take this disk?
# The volume is labelled for zone-a. The one node there has attached as many disks as it can.
apiVersion: v1
kind: List
items:
- &node
  apiVersion: v1
  kind: Node
  metadata:
    name: a-1
    labels: {kubernetes.io/hostname: a-1, topology.kubernetes.io/zone: zone-a}
  status:
    allocatable: {cpu: 8, memory: 32Gi, pods: 110}
- <<: *node
  metadata:
    name: b-1
    labels: {kubernetes.io/hostname: b-1, topology.kubernetes.io/zone: zone-b}
- &drivers
  apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata: {name: a-1}
  spec:
    drivers: [{name: disk.example.com, allocatable: {count: 2}}]
- {<<: *drivers, metadata: {name: b-1}}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: disk-0
  labels: {topology.kubernetes.io/zone: zone-a}
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 200Gi}
  csi: {driver: disk.example.com, volumeHandle: disk-0}
  claimRef: {namespace: data, name: log-broker-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: log-broker-0
  namespace: data
  annotations: {pv.kubernetes.io/bind-completed: "yes"}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 200Gi}}
  volumeName: disk-0
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata: {name: broker-0, namespace: data, labels: {app: broker}}
spec:
  nodeName: a-1
  containers:
  - {name: broker, image: "data/broker:3.8", resources: {requests: {cpu: 1, memory: 4Gi}}}
  volumes: [{name: log, persistentVolumeClaim: {claimName: log-broker-0}}]
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: disk-1
  labels: {topology.kubernetes.io/zone: zone-a}
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 200Gi}
  csi: {driver: disk.example.com, volumeHandle: disk-1}
  claimRef: {namespace: data, name: log-broker-1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: log-broker-1
  namespace: data
  annotations: {pv.kubernetes.io/bind-completed: "yes"}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 200Gi}}
  volumeName: disk-1
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata: {name: broker-1, namespace: data, labels: {app: broker}}
spec:
  nodeName: a-1
  containers:
  - {name: broker, image: "data/broker:3.8", resources: {requests: {cpu: 1, memory: 4Gi}}}
  volumes: [{name: log, persistentVolumeClaim: {claimName: log-broker-1}}]
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: disk-2
  labels: {topology.kubernetes.io/zone: zone-a}
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 200Gi}
  csi: {driver: disk.example.com, volumeHandle: disk-2}
  claimRef: {namespace: data, name: log-broker-2}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: log-broker-2
  namespace: data
  annotations: {pv.kubernetes.io/bind-completed: "yes"}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 200Gi}}
  volumeName: disk-2
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata: {name: broker-2, namespace: data, labels: {app: broker}}
spec:
  containers:
  - {name: broker, image: "data/broker:3.8", resources: {requests: {cpu: 1, memory: 4Gi}}}
  volumes: [{name: log, persistentVolumeClaim: {claimName: log-broker-2}}]
