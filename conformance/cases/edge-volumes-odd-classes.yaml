# Classes named by annotation, empty or missing; old zone labels; one claim mounted twice.
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {kubernetes.io/hostname: a, topology.kubernetes.io/zone: x}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: {kubernetes.io/hostname: b, failure-domain.beta.kubernetes.io/zone: y}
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
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: late}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: topo}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
allowedTopologies:
- matchLabelExpressions:
  - key: topology.kubernetes.io/zone
    values: [x]
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: static}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: beta-class
  namespace: default
  annotations: {volume.beta.kubernetes.io/storage-class: late}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: empty-class, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: ''
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: no-class, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: missing-class, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: gone
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: topology, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: topo
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: no-provisioner, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: static
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pv-beta-zone
  labels: {failure-domain.beta.kubernetes.io/zone: x}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: disk.example.com, volumeHandle: pv-beta-zone}
  claimRef: {namespace: default, name: beta-zone}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: beta-zone
  namespace: default
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  volumeName: pv-beta-zone
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pv-ga-zone
  labels: {topology.kubernetes.io/zone: y}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: disk.example.com, volumeHandle: pv-ga-zone}
  claimRef: {namespace: default, name: ga-zone}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ga-zone
  namespace: default
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  volumeName: pv-ga-zone
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pv-region
  labels: {topology.kubernetes.io/region: r}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: disk.example.com, volumeHandle: pv-region}
  claimRef: {namespace: default, name: region}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: region
  namespace: default
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  volumeName: pv-region
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: lost, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  volumeName: nothing
status: {phase: Lost}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pv-fields}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: disk.example.com, volumeHandle: pv-fields}
  claimRef: {namespace: default, name: fields}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values: [b]
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: fields
  namespace: default
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  volumeName: pv-fields
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata: {name: beta-class, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: beta-class}
---
apiVersion: v1
kind: Pod
metadata: {name: empty-class, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: empty-class}
---
apiVersion: v1
kind: Pod
metadata: {name: no-class, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: no-class}
---
apiVersion: v1
kind: Pod
metadata: {name: missing-class, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: missing-class}
---
apiVersion: v1
kind: Pod
metadata: {name: topology, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: topology}
---
apiVersion: v1
kind: Pod
metadata: {name: no-provisioner, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: no-provisioner}
---
apiVersion: v1
kind: Pod
metadata: {name: beta-zone, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: beta-zone}
---
apiVersion: v1
kind: Pod
metadata: {name: ga-zone, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: ga-zone}
---
apiVersion: v1
kind: Pod
metadata: {name: region, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: region}
---
apiVersion: v1
kind: Pod
metadata: {name: lost, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: lost}
---
apiVersion: v1
kind: Pod
metadata: {name: fields, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: fields}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: single}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: only}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: disk.example.com, volumeHandle: only}
  storageClassName: single
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: twice, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: single
---
apiVersion: v1
kind: Pod
metadata: {name: twice, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: twice}
  - name: v1
    persistentVolumeClaim: {claimName: twice}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pv-bound-twice}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: disk.example.com, volumeHandle: pv-bound-twice}
  claimRef: {namespace: default, name: bound-twice}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: bound-twice
  namespace: default
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  volumeName: pv-bound-twice
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata: {name: bound-twice, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: bound-twice}
  - name: v1
    persistentVolumeClaim: {claimName: bound-twice}
---
apiVersion: v1
kind: Pod
metadata: {name: two-faults, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: no-class}
  - name: v1
    persistentVolumeClaim: {claimName: absent}
