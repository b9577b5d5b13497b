# Admission adds a toleration that the template lacks, to the new pods as to the old.
apiVersion: v1
kind: Node
metadata:
  name: a1
  labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}
spec:
  taints:
  - {key: nvidia.com/gpu, effect: NoSchedule}
status:
  capacity: {cpu: '8', memory: 16Gi, pods: '30', nvidia.com/gpu: '4'}
  allocatable: {cpu: '8', memory: 16Gi, pods: '30', nvidia.com/gpu: '4'}
---
apiVersion: v1
kind: Node
metadata:
  name: b1
  labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b}
status:
  capacity: {cpu: '8', memory: 16Gi, pods: '30'}
  allocatable: {cpu: '8', memory: 16Gi, pods: '30'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: train}
spec:
  selector:
    matchLabels: {app: train}
  replicas: 2
  template:
    metadata:
      labels: {app: train, version: v1}
    spec:
      containers:
      - name: main
        image: train:1
        resources:
          limits: {nvidia.com/gpu: '1'}
---
apiVersion: schedviz/v1
kind: Scenario
metadata:
  name: apply-admitted-toleration
  annotations: {plane: extended-resource-toleration, from: dump}
steps:
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: train}
    spec:
      selector:
        matchLabels: {app: train}
      replicas: 2
      template:
        metadata:
          labels: {app: train, version: v2}
        spec:
          containers:
          - name: main
            image: train:2
            resources:
              limits: {nvidia.com/gpu: '1'}
