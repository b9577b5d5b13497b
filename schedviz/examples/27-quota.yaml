# Why did a new image not roll out?
# The nodes have room, but the namespace's quota has none for a surge pod, and with maxUnavailable
# rounded down to 0, no old pod may go first.
apiVersion: v1
kind: List
items:
- kind: Node
  metadata:
    name: node-a1
    labels: {kubernetes.io/hostname: node-a1, topology.kubernetes.io/zone: zone-a}
    creationTimestamp: &then 2026-01-05T09:00:00Z
  status: &size {allocatable: {cpu: 8, memory: 32Gi, pods: 110}}
- kind: Node
  metadata:
    name: node-b1
    labels: {kubernetes.io/hostname: node-b1, topology.kubernetes.io/zone: zone-b}
    creationTimestamp: *then
  status: *size
- kind: ResourceQuota
  metadata: {name: team, namespace: payments, creationTimestamp: *then}
  spec: {hard: &hard {requests.cpu: 8, limits.memory: 8Gi}}
  status: {hard: *hard, used: {requests.cpu: 3, limits.memory: 7680Mi}}
- kind: Deployment
  apiVersion: apps/v1
  metadata: {name: ledger, namespace: payments, creationTimestamp: *then}
  spec:
    replicas: 3
    selector: {matchLabels: {app: ledger}}
    template:
      metadata: {labels: {app: ledger}}
      spec: &ledger-spec
        containers:
        - name: ledger
          image: "ledger:3.1"
          resources: {requests: {cpu: 1, memory: 1Gi}, limits: {memory: 2560Mi}}
- kind: ReplicaSet
  apiVersion: apps/v1
  metadata: {name: ledger-6c8d4b, namespace: payments, creationTimestamp: *then}
  spec: {selector: {matchLabels: {app: ledger, pod-template-hash: 6c8d4b}}}
- kind: Pod
  metadata: &ledger
    name: ledger-6c8d4b-h5x9q
    namespace: payments
    labels: {app: ledger, pod-template-hash: 6c8d4b}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: ledger-6c8d4b, controller: true}]
    creationTimestamp: *then
  spec: {<<: *ledger-spec, nodeName: node-a1}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *ledger, name: ledger-6c8d4b-r2v7c}
  spec: {<<: *ledger-spec, nodeName: node-b1}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *ledger, name: ledger-6c8d4b-w8k4n}
  spec: {<<: *ledger-spec, nodeName: node-a1}
  status: {phase: Running}
---
apiVersion: schedviz/v1
kind: Scenario
steps:
- patch:
    kind: Deployment
    namespace: payments
    name: ledger
    merge: {spec: {template: {spec: {containers: [{name: ledger, image: "ledger:3.2"}]}}}}
