# Pods that state no memory limit are refused, until a LimitRange gives them one.
# One workload is older than the quota, which the manifests alone cannot show.
apiVersion: v1
kind: Node
metadata:
  name: a1
  labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}
status:
  capacity: {cpu: '16', memory: 32Gi, pods: '30'}
  allocatable: {cpu: '16', memory: 32Gi, pods: '30'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec:
  replicas: 1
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
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {limits.memory: 1536Mi}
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
metadata: {name: quota-must-specify, annotations: {from: dump}}
steps:
- apply:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec:
      limits:
      - type: Container
        default: {memory: 512Mi}
- delete: {kind: Deployment, name: web}
