# Under a full quota, a rollout goes on if it may give up a pod first. Larger pods stop it midway.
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
  hard: {requests.cpu: '4'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4
  selector:
    matchLabels: {app: web}
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 1}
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
  name: quota-rollout
  annotations: {dumpAfter: '2'}
steps:
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      selector:
        matchLabels: {app: web}
      strategy:
        rollingUpdate: {maxSurge: 1, maxUnavailable: 1}
      template:
        metadata:
          labels: {app: web, version: v2}
        spec:
          containers:
          - name: main
            image: web:2
            resources:
              requests: {cpu: '1'}
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      selector:
        matchLabels: {app: web}
      strategy:
        rollingUpdate: {maxSurge: 1, maxUnavailable: 2}
      template:
        metadata:
          labels: {app: web, version: v3}
        spec:
          containers:
          - name: main
            image: web:3
            resources:
              requests: {cpu: '2'}
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      selector:
        matchLabels: {app: web}
      strategy:
        rollingUpdate: {maxSurge: 1, maxUnavailable: 2}
      template:
        metadata:
          labels: {app: web, version: v4}
        spec:
          containers:
          - name: main
            image: web:4
            resources:
              requests: {cpu: 500m}
