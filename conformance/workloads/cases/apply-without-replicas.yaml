# A manifest with no replicas keeps the count that a scale gave, and rolls out all the same.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '16', memory: 16Gi, pods: '30'}, allocatable: {cpu: '16', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, version: v1}}
    spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
---
apiVersion: v1
kind: ReplicationController
metadata: {name: legacy}
spec:
  replicas: 1
  selector: {app: legacy}
  template:
    metadata: {labels: {app: legacy, version: v1}}
    spec: {containers: [{name: main, image: 'legacy:1', resources: {requests: {cpu: 500m}}}]}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: apply-without-replicas}
steps:
- scale: {kind: Deployment, name: web, replicas: 3}
- scale: {kind: ReplicationController, name: legacy, replicas: 3}
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, version: v2}}
        spec: {containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 500m}}}]}
