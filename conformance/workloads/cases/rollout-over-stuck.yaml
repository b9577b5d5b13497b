# A second bad change over a stuck rollout, then a return to the first template, then a good change.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '16', memory: 16Gi, pods: '30'}, allocatable: {cpu: '16', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4
  selector: {matchLabels: {app: web}}
  strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
  template:
    metadata: {labels: {app: web, version: v1}}
    spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: rollout-over-stuck}
steps:
- patch:
    kind: Deployment
    name: web
    merge:
      spec:
        template:
          metadata: {labels: {version: v2}}
          spec: {containers: [{name: main, image: 'web:2', resources: {requests: {cpu: '20'}}}]}
- patch:
    kind: Deployment
    name: web
    merge:
      spec:
        template:
          metadata: {labels: {version: v3}}
          spec: {containers: [{name: main, image: 'web:3', resources: {requests: {cpu: '30'}}}]}
- patch:
    kind: Deployment
    name: web
    merge:
      spec:
        template:
          metadata: {labels: {version: v1}}
          spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
- patch:
    kind: Deployment
    name: web
    merge:
      spec:
        template:
          metadata: {labels: {version: v4}}
          spec: {containers: [{name: main, image: 'web:4', resources: {requests: {cpu: '20'}}}]}
- patch:
    kind: Deployment
    name: web
    merge:
      spec:
        template:
          metadata: {labels: {version: v5}}
          spec: {containers: [{name: main, image: 'web:5', resources: {requests: {cpu: '1'}}}]}
