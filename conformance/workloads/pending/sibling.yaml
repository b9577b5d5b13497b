# The node offers its GPU only as MIG slices.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1}}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '30', nvidia.com/mig-1g.5gb: '2', nvidia.com/mig-3g.20gb: '1'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: train}
spec:
  replicas: 1
  selector: {matchLabels: {app: train}}
  template:
    metadata: {labels: {app: train}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 100m}, limits: {nvidia.com/gpu: 1}}}]
