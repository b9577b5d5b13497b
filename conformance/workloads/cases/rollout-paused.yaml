# A paused Deployment scales its old template, and rolls out when it is resumed.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '16', memory: 16Gi, pods: '30'}, allocatable: {cpu: '16', memory: 16Gi, pods: '30'}}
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
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: rollout-paused}
steps:
- patch: {kind: Deployment, name: web, merge: {spec: {paused: true}}}
- patch:
    kind: Deployment
    name: web
    merge:
      spec: {template: {metadata: {labels: {version: v2}}, spec: {containers: [{name: main, image: 'web:2'}]}}}
- scale: {kind: Deployment, name: web, replicas: 3}
- patch: {kind: Deployment, name: web, merge: {spec: {paused: false}}}
