# Claims whose volume or class no longer exists.
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: late}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {kubernetes.io/hostname: a, topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: {kubernetes.io/hostname: b, topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: lost
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: late
  volumeName: gone
status: {phase: Lost}
---
apiVersion: v1
kind: Pod
metadata: {name: lost}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: lost}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: bound
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: late
  volumeName: gone
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata: {name: bound}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: classless}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: gone
---
apiVersion: v1
kind: Pod
metadata: {name: classless}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: classless}
