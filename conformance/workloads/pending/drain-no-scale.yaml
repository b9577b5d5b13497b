# maxUnavailable needs a scale, which a Job lacks.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1}}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: a2, labels: {kubernetes.io/hostname: a2}}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '30'}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: work}
spec:
  parallelism: 2
  template:
    metadata: {labels: {app: work}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 1500m}}}]
      restartPolicy: Never
---
apiVersion: v1
kind: Node
metadata: {name: a3, labels: {kubernetes.io/hostname: a3}}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '30'}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: work}
spec: {maxUnavailable: 1, selector: {matchLabels: {app: work}}}
---
apiVersion: schedviz/v1
kind: Scenario
steps:
- drain: {nodes: [a1]}
