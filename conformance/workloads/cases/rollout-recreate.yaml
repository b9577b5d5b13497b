# Recreate frees the room first, at the price of an outage, and can leave nothing running.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '2', memory: 16Gi, pods: '30'}, allocatable: {cpu: '2', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b}}
status: {capacity: {cpu: '1', memory: 16Gi, pods: '30'}, allocatable: {cpu: '1', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  strategy: {type: Recreate}
  template:
    metadata: {labels: {app: web, version: v1}}
    spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: '1'}}}]}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: rollout-recreate}
steps:
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      strategy: {type: Recreate}
      template:
        metadata: {labels: {app: web, version: v2}}
        spec: {containers: [{name: main, image: 'web:2', resources: {requests: {cpu: '1'}}}]}
- restart: {kind: Deployment, name: web}
- patch:
    kind: Deployment
    name: web
    merge:
      spec:
        template:
          metadata: {labels: {version: v3}}
          spec: {containers: [{name: main, image: 'web:3', resources: {requests: {cpu: '2'}}}]}
- patch:
    kind: Deployment
    name: web
    merge:
      spec:
        template:
          metadata: {labels: {version: v4}}
          spec: {containers: [{name: main, image: 'web:4', resources: {requests: {cpu: '3'}}}]}
