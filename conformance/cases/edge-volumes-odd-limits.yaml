# A limit of zero, a volume that is already attached, inline CSI volumes and a driver that a node lacks.
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {kubernetes.io/hostname: a}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: {kubernetes.io/hostname: b}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: c
  labels: {kubernetes.io/hostname: c}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: d
  labels: {kubernetes.io/hostname: d}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: a}
spec:
  drivers:
  - name: disk.example.com
    nodeID: a
    allocatable: {count: 0}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: b}
spec:
  drivers:
  - name: disk.example.com
    nodeID: b
    allocatable: {count: 1}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: c}
spec:
  drivers:
  - {name: disk.example.com, nodeID: c}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: late}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pv-one}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: disk.example.com, volumeHandle: pv-one}
  claimRef: {namespace: default, name: one}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: one
  namespace: default
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  volumeName: pv-one
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pv-two}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: disk.example.com, volumeHandle: pv-two}
  claimRef: {namespace: default, name: two}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: two
  namespace: default
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  volumeName: pv-two
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pv-solo}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOncePod]
  csi: {driver: disk.example.com, volumeHandle: pv-solo}
  claimRef: {namespace: default, name: solo}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: solo
  namespace: default
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 1Gi}
  volumeName: pv-solo
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: new, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: late
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pv-alias}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: disk.example.com, volumeHandle: pv-one}
  claimRef: {namespace: default, name: alias}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: alias
  namespace: default
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  volumeName: pv-alias
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata: {name: holder, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  nodeName: b
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: one}
---
apiVersion: v1
kind: Pod
metadata: {name: finished, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  nodeName: c
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: solo}
status: {phase: Succeeded}
---
apiVersion: v1
kind: Pod
metadata: {name: dangling, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  nodeName: b
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: absent}
---
apiVersion: v1
kind: Pod
metadata: {name: one, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: one}
---
apiVersion: v1
kind: Pod
metadata: {name: two, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: two}
---
apiVersion: v1
kind: Pod
metadata: {name: alias, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: alias}
---
apiVersion: v1
kind: Pod
metadata: {name: solo, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: solo}
---
apiVersion: v1
kind: Pod
metadata: {name: new, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: new}
---
apiVersion: v1
kind: Pod
metadata: {name: solo-again, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: solo}
---
apiVersion: v1
kind: Pod
metadata: {name: inline, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v
    csi: {driver: disk.example.com}
---
apiVersion: v1
kind: Pod
metadata: {name: plain, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v
    emptyDir: {sizeLimit: 900Gi}
