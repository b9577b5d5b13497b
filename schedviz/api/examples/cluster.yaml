# Two nodes, a Deployment whose budget allows no eviction, and a pod that is too large.
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    labels: {topology.kubernetes.io/zone: zone-a}
  status:
    allocatable: {cpu: 4, memory: 16Gi, pods: 110}
- apiVersion: v1
  kind: Node
  metadata:
    name: node-2
    labels: {topology.kubernetes.io/zone: zone-b}
  status:
    allocatable: {cpu: 4, memory: 16Gi, pods: 110}
- apiVersion: v1
  kind: Pod
  metadata: {name: batch, namespace: shop}
  spec:
    containers:
    - {name: batch, image: batch, resources: {requests: {cpu: 6}}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 2
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers:
        - {name: web, image: web, resources: {requests: {cpu: 1}}}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop}
  spec:
    maxUnavailable: 0
    selector: {matchLabels: {app: web}}
