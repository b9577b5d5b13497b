# The replacement of a resized pod has its template's request.
apiVersion: v1
kind: Node
metadata:
  name: a1
  labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}
status:
  capacity: {cpu: '8', memory: 16Gi, pods: '30'}
  allocatable: {cpu: '8', memory: 16Gi, pods: '30'}
---
apiVersion: v1
kind: Node
metadata:
  name: b1
  labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b}
status:
  capacity: {cpu: '2', memory: 16Gi, pods: '30'}
  allocatable: {cpu: '2', memory: 16Gi, pods: '30'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector:
    matchLabels: {app: web}
  replicas: 1
  template:
    metadata:
      labels: {app: web, version: v1, team: shop}
    spec:
      containers:
      - name: main
        image: web:1
        resources:
          requests: {cpu: 500m}
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference:
              matchExpressions:
              - key: topology.kubernetes.io/zone
                operator: In
                values: [zone-a]
---
apiVersion: schedviz/v1
kind: Scenario
metadata:
  name: replace-resized
  annotations: {before: 'kubectl patch "$(kubectl get pods -o name)" --subresource resize -p ''{"spec": {"containers": [{"name":
      "main", "resources": {"requests": {"cpu": 3}}}]}}''', from: dump}
steps:
- drain:
    nodes: [a1]
