# With no constraints of their own, pods are spread by their owner, against the pull of a large node.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '16', memory: 16Gi, pods: '30'}, allocatable: {cpu: '16', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '30'}, allocatable: {cpu: '8', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: c1, labels: {kubernetes.io/hostname: c1, topology.kubernetes.io/zone: zone-c}}
status: {capacity: {cpu: '6', memory: 16Gi, pods: '30'}, allocatable: {cpu: '6', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, version: v1}}
    spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 100m}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: cache}
spec:
  replicas: 3
  selector: {matchLabels: {app: cache}}
  template:
    metadata: {labels: {app: cache, version: v1}}
    spec: {containers: [{name: main, image: 'cache:1', resources: {requests: {cpu: 100m}}}]}
---
apiVersion: v1
kind: ReplicationController
metadata: {name: legacy}
spec:
  replicas: 3
  selector: {app: legacy}
  template:
    metadata: {labels: {app: legacy, version: v1}}
    spec: {containers: [{name: main, image: 'legacy:1', resources: {requests: {cpu: 100m}}}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: batch}
spec:
  parallelism: 3
  template:
    metadata: {labels: {app: batch, version: v1}}
    spec:
      containers: [{name: main, image: 'batch:1', resources: {requests: {cpu: 500m}}}]
      restartPolicy: Never
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db, version: v1}}
    spec: {containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 100m}}}]}
