# A history takes only what was observed in a cluster, which has a creationTimestamp.
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: node-1, creationTimestamp: "2026-01-01T00:00:00Z"}
  status:
    allocatable: {cpu: 4, memory: 16Gi, pods: 110}
- apiVersion: v1
  kind: Pod
  metadata: {name: batch, namespace: shop, creationTimestamp: "2026-01-01T00:00:00Z"}
  spec:
    containers:
    - {name: batch, image: batch, resources: {requests: {cpu: 6}}}
