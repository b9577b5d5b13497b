# Why can the backup not start, even on the database's own node?
# The claim is ReadWriteOncePod, so only one pod may use it, and the database does.
apiVersion: v1
kind: List
items:
- &node
  apiVersion: v1
  kind: Node
  metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1}}
  status:
    allocatable: {cpu: 8, memory: 32Gi, pods: 110}
- {<<: *node, metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2}}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pv-ledger}
spec:
  accessModes: [ReadWriteOncePod]
  capacity: {storage: 50Gi}
  csi: {driver: disk.example.com, volumeHandle: ledger}
  claimRef: {namespace: data, name: ledger}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ledger
  namespace: data
  annotations: {pv.kubernetes.io/bind-completed: "yes"}
spec:
  accessModes: [ReadWriteOncePod]
  resources: {requests: {storage: 50Gi}}
  volumeName: pv-ledger
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata: {name: ledger-db, namespace: data}
spec:
  nodeName: node-1
  containers:
  - {name: db, image: "data/db:16", resources: {requests: {cpu: 2, memory: 8Gi}}}
  volumes: [{name: data, persistentVolumeClaim: {claimName: ledger}}]
---
apiVersion: v1
kind: Pod
metadata: {name: ledger-backup, namespace: data}
spec:
  containers:
  - {name: backup, image: "data/backup:2", resources: {requests: {cpu: 250m, memory: 512Mi}}}
  volumes: [{name: data, persistentVolumeClaim: {claimName: ledger}}]
