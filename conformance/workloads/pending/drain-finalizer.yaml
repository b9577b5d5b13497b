# A deleted pod waits for a finalizer that nobody removes. The heartbeat makes that seem long ago.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1}}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 1500m}}}]
---
apiVersion: v1
kind: Node
metadata: {name: a2, labels: {kubernetes.io/hostname: a2}}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '30'}}
---
apiVersion: schedviz/v1
kind: Scenario
metadata:
  annotations:
    before: |
      pod=$(kubectl get pods -o name)
      kubectl patch "$pod" --patch '{"metadata": {"finalizers": ["example.com/never-removed"]}}'
      kubectl cordon a1
      kubectl delete "$pod" --wait=false
      kubectl patch node a2 --subresource=status --patch \
        '{"status": {"conditions": [{"type": "Ready", "status": "True", "lastHeartbeatTime": "2099-01-01T00:00:00Z"}]}}'
steps:
- drain: {nodes: [a1]}
