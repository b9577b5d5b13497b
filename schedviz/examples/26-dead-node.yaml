# A node has died. Why has my database not moved?
# No kubelet is left to confirm that db-1 has stopped, so it stays Terminating and keeps its name. A
# drain hangs on it. Once the node is declared out of service, the StatefulSet makes db-1 again.
apiVersion: v1
kind: List
items:
- kind: Node
  metadata:
    name: node-1
    labels: {kubernetes.io/hostname: node-1}
    creationTimestamp: &then 2026-01-05T09:00:00Z
  status: &healthy
    allocatable: {cpu: 4, memory: 16Gi, pods: 110}
    conditions: [{type: Ready, status: "True", lastHeartbeatTime: 2026-01-06T03:40:00Z}]
- kind: Node
  metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2}, creationTimestamp: *then}
  spec:
    taints:
    - {key: node.kubernetes.io/unreachable, effect: NoSchedule}
    - {key: node.kubernetes.io/unreachable, effect: NoExecute}
  status:
    <<: *healthy
    conditions: [{type: Ready, status: Unknown, lastTransitionTime: 2026-01-06T03:10:00Z}]
- kind: Node
  metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3}, creationTimestamp: *then}
  status: *healthy
- kind: StatefulSet
  apiVersion: apps/v1
  metadata: {name: db, namespace: shop, creationTimestamp: *then}
  spec:
    replicas: 2
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec: &db-spec
        containers: [{name: db, image: "postgres:17", resources: {requests: {cpu: 2, memory: 8Gi}}}]
- kind: Pod
  metadata: &db
    name: db-0
    namespace: shop
    labels: {app: db, controller-revision-hash: db-6d4f9c}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]
    creationTimestamp: *then
  spec: {<<: *db-spec, nodeName: node-1}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *db, name: db-1, deletionTimestamp: 2026-01-06T03:15:30Z}
  spec: {<<: *db-spec, nodeName: node-2}
  status: {phase: Running, conditions: [{type: Ready, status: "False"}]}
---
apiVersion: schedviz/v1
kind: Scenario
steps:
- drain: {nodes: [node-2]}
- taint: {nodes: [node-2], taint: "node.kubernetes.io/out-of-service=nodeshutdown:NoExecute"}
