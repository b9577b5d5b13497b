# A replacement gets the quota that its evicted pod frees, unless the quota has since been lowered.
apiVersion: v1
kind: Node
metadata:
  name: a1
  labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}
status:
  capacity: {cpu: '16', memory: 32Gi, pods: '30'}
  allocatable: {cpu: '16', memory: 32Gi, pods: '30'}
---
apiVersion: v1
kind: Node
metadata:
  name: a2
  labels: {kubernetes.io/hostname: a2, topology.kubernetes.io/zone: zone-a}
status:
  capacity: {cpu: '16', memory: 32Gi, pods: '30'}
  allocatable: {cpu: '16', memory: 32Gi, pods: '30'}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {pods: '4'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web, version: v1}
    spec:
      containers:
      - name: main
        image: web:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: quota-drain}
steps:
- drain:
    nodes: [a1]
- uncordon:
    nodes: [a1]
- apply:
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: team}
    spec:
      hard: {pods: '2'}
- drain:
    nodes: [a2]
