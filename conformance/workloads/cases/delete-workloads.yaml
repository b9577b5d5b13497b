# Deleting a workload deletes its pods, and frees their room.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, version: v1}}
    spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: '1'}}}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 1
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db, version: v1}}
    spec: {containers: [{name: main, image: 'db:1', resources: {requests: {cpu: '1'}}}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: logs}
spec:
  selector: {matchLabels: {app: logs}}
  template:
    metadata: {labels: {app: logs, version: v1}}
    spec: {containers: [{name: main, image: 'logs:1', resources: {requests: {cpu: 500m}}}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: batch}
spec:
  template:
    metadata: {labels: {app: batch, version: v1}}
    spec:
      containers: [{name: main, image: 'batch:1', resources: {requests: {cpu: 500m}}}]
      restartPolicy: Never
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: waiting}
spec:
  replicas: 4
  selector: {matchLabels: {app: waiting}}
  template:
    metadata: {labels: {app: waiting, version: v1}}
    spec: {containers: [{name: main, image: 'waiting:1', resources: {requests: {cpu: '1'}}}]}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: delete-workloads}
steps:
- delete: {kind: Deployment, name: web}
- delete: {kind: StatefulSet, name: db}
- delete: {kind: DaemonSet, name: logs}
- delete: {kind: Job, name: batch}
