# kubectl refuses a node with a bare pod, and no new node has the hostname that a Deployment asks for.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a, pool: general}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: pinned}
spec:
  selector: {matchLabels: {app: pinned}}
  template:
    metadata: {labels: {app: pinned, version: v1}}
    spec:
      containers: [{name: main, image: 'pinned:1', resources: {requests: {cpu: 100m}}}]
      nodeSelector: {kubernetes.io/hostname: a1}
---
apiVersion: v1
kind: Pod
metadata: {name: debug, labels: {app: debug}}
spec:
  containers: [{name: main, image: 'debug:1'}]
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {annotations: {upgrade: kubectl}}
steps: []
