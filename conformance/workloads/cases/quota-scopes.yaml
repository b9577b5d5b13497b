# Each of a Job, a DaemonSet and a Deployment is held by the one quota whose scope it is in.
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
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: timed}
spec:
  hard: {pods: '2'}
  scopes: [Terminating]
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: idle}
spec:
  hard: {pods: '1'}
  scopes: [BestEffort]
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: high}
spec:
  hard: {cpu: 2500m}
  scopeSelector:
    matchExpressions:
    - scopeName: PriorityClass
      operator: In
      values: [high]
---
apiVersion: batch/v1
kind: Job
metadata: {name: job}
spec:
  parallelism: 3
  template:
    metadata:
      labels: {app: job, version: v1}
    spec:
      containers:
      - name: main
        image: job:1
        resources:
          requests: {cpu: '1'}
      restartPolicy: Never
      activeDeadlineSeconds: 3600
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector:
    matchLabels: {app: agent}
  template:
    metadata:
      labels: {app: agent, version: v1}
    spec:
      containers:
      - name: main
        image: agent:1
        resources: {}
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
          requests: {cpu: '1'}
      priorityClassName: high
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
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: quota-scopes}
steps:
- apply:
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: timed}
    spec:
      hard: {pods: '3'}
      scopes: [Terminating]
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: idle}
    spec:
      hard: {pods: '2'}
      scopes: [BestEffort]
