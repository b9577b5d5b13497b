# EKS waits for a drained node to be empty, and a pod that tolerates every taint comes back to it.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a, pool: general}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent, version: v1}}
    spec:
      containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 100m}}}]
      tolerations: [{operator: Exists}]
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {annotations: {upgrade: EKSMinimal}}
steps: []
