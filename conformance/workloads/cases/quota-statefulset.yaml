# A StatefulSet stops at a claim that is refused, and later at a pod.
apiVersion: v1
kind: Node
metadata:
  name: a1
  labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}
status:
  capacity: {cpu: '16', memory: 32Gi, pods: '30'}
  allocatable: {cpu: '16', memory: 32Gi, pods: '30'}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: zonal}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {requests.storage: 25Gi, pods: '3'}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 5
  selector:
    matchLabels: {app: db}
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      storageClassName: zonal
      resources:
        requests: {storage: 10Gi}
  template:
    metadata:
      labels: {app: db, version: v1}
    spec:
      containers:
      - name: main
        image: db:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: schedviz/v1
kind: Scenario
metadata:
  name: quota-statefulset
  annotations: {dumpAfter: '1'}
steps:
- apply:
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: team}
    spec:
      hard: {requests.storage: 100Gi, pods: '3'}
- delete: {kind: ResourceQuota, name: team}
