# A rollout that gets no ReplicaSet leaves the old pods alone.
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
  hard: {count/replicasets.apps: '2', count/deployments.apps: '2'}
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
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector:
    matchLabels: {app: web}
  strategy:
    rollingUpdate: {maxSurge: 0, maxUnavailable: 1}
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
  name: quota-replica-sets
  annotations: {dumpAfter: '1'}
steps:
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector:
        matchLabels: {app: web}
      strategy:
        rollingUpdate: {maxSurge: 0, maxUnavailable: 1}
      template:
        metadata:
          labels: {app: web, version: v2}
        spec:
          containers:
          - name: main
            image: web:2
            resources:
              requests: {cpu: '1'}
- delete: {kind: Deployment, name: api}
