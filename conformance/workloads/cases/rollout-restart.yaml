# A restart replaces every pod of a Deployment, a StatefulSet and a DaemonSet, each time.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '30'}, allocatable: {cpu: '8', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: a2, labels: {kubernetes.io/hostname: a2, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '30'}, allocatable: {cpu: '8', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, version: v1}}
    spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 2
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db, version: v1}}
    spec: {containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 500m}}}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: logs}
spec:
  selector: {matchLabels: {app: logs}}
  template:
    metadata: {labels: {app: logs, version: v1}}
    spec: {containers: [{name: main, image: 'logs:1', resources: {requests: {cpu: 100m}}}]}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: rollout-restart}
steps:
- restart: {kind: Deployment, name: web}
- restart: {kind: StatefulSet, name: db}
- restart: {kind: DaemonSet, name: logs}
- restart: {kind: Deployment, name: web}
