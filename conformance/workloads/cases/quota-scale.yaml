# A workload gets the quota that a neighbour frees, and the rest once the quota is raised or deleted.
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
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {requests.cpu: '6', pods: '9'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec:
  replicas: 3
  selector:
    matchLabels: {app: api}
  template:
    metadata:
      labels: {app: api, version: v1}
    spec:
      containers:
      - name: main
        image: api:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 5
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
metadata:
  name: quota-scale
  annotations: {dumpAfter: '2'}
steps:
- scale: {kind: Deployment, name: api, replicas: 2}
- scale: {kind: Deployment, name: web, replicas: 9}
- apply:
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: team}
    spec:
      hard: {requests.cpu: '20', pods: '9'}
- delete: {kind: ResourceQuota, name: team}
