# A claim's manifest, unchanged or not, leaves it bound, so its pod cannot take the other volume.
apiVersion: v1
kind: Node
metadata:
  name: a1
  labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}
status:
  capacity: {cpu: '8', memory: 16Gi, pods: '30'}
  allocatable: {cpu: '8', memory: 16Gi, pods: '30'}
---
apiVersion: v1
kind: Node
metadata:
  name: b1
  labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b}
status:
  capacity: {cpu: '8', memory: 16Gi, pods: '30'}
  allocatable: {cpu: '8', memory: 16Gi, pods: '30'}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: local}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: disk-a}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: local
  csi: {driver: disk.example.com, volumeHandle: disk-a}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [zone-a]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: disk-b}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: local
  csi: {driver: disk.example.com, volumeHandle: disk-b}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [zone-b]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: local
  resources:
    requests: {storage: 1Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector:
    matchLabels: {app: web}
  replicas: 1
  template:
    metadata:
      labels: {app: web, version: v1}
    spec:
      containers:
      - name: main
        image: web:1
        resources:
          requests: {cpu: 500m}
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference:
              matchExpressions:
              - key: topology.kubernetes.io/zone
                operator: In
                values: [zone-a]
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: data}
---
apiVersion: schedviz/v1
kind: Scenario
metadata:
  name: apply-claim
  annotations: {plane: volume-binder}
steps:
- apply:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      storageClassName: local
      resources:
        requests: {storage: 1Gi}
- apply:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: data
      labels: {team: shop}
    spec:
      accessModes: [ReadWriteOnce]
      storageClassName: local
      resources:
        requests: {storage: 1Gi}
- drain:
    nodes: [a1]
