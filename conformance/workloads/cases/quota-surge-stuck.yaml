# The surge pod does not fit the quota's limits, until the quota is raised.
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
  hard: {limits.cpu: 11500m}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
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
          requests: {cpu: 500m}
          limits: {cpu: '3'}
---
apiVersion: schedviz/v1
kind: Scenario
metadata:
  name: quota-surge-stuck
  annotations: {dumpAfter: '1'}
steps:
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web, version: v2}
        spec:
          containers:
          - name: main
            image: web:2
            resources:
              requests: {cpu: 500m}
              limits: {cpu: '3'}
- apply:
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: team}
    spec:
      hard: {limits.cpu: '12'}
