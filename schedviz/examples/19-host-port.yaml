# The nodes are nearly empty, so why does ingress stop at two replicas?
# Each replica takes port 443 of its node. On the third node, an old proxy already holds it.
apiVersion: v1
kind: List
items:
- &node
  apiVersion: v1
  kind: Node
  metadata: {name: edge-1, labels: {kubernetes.io/hostname: edge-1}}
  status:
    allocatable: {cpu: 8, memory: 32Gi, pods: 110}
- {<<: *node, metadata: {name: edge-2, labels: {kubernetes.io/hostname: edge-2}}}
- {<<: *node, metadata: {name: edge-3, labels: {kubernetes.io/hostname: edge-3}}}
---
apiVersion: v1
kind: Pod
metadata: {name: old-proxy, namespace: legacy}
spec:
  nodeName: edge-3
  hostNetwork: true
  containers:
  - name: proxy
    image: legacy/proxy:2.1
    ports: [{containerPort: 443}]
    resources:
      requests: {cpu: 100m, memory: 128Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ingress, namespace: edge}
spec:
  replicas: 3
  selector: {matchLabels: {app: ingress}}
  template:
    metadata: {labels: {app: ingress}}
    spec:
      containers:
      - name: controller
        image: edge/ingress:1.9
        ports: [{containerPort: 8443, hostPort: 443}]
        resources:
          requests: {cpu: 500m, memory: 512Mi}
