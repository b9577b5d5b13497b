# Why is my workload not running?
# Only one of these is the scheduler's doing. The others stop at a webhook, a quota, a queue, a dead
# node and an image that cannot be pulled.
apiVersion: v1
kind: List
items:
- kind: Node
  metadata:
    name: node-a1
    labels: {topology.kubernetes.io/zone: zone-a}
    creationTimestamp: &then 2026-01-05T09:00:00Z
  status: &healthy
    allocatable: &size {cpu: 8, memory: 32Gi, pods: 110}
    conditions: [{type: Ready, status: "True"}]
- kind: Node
  metadata: {name: node-b1, labels: {topology.kubernetes.io/zone: zone-b}, creationTimestamp: *then}
  status: *healthy
- kind: Node
  metadata: {name: node-c1, labels: {topology.kubernetes.io/zone: zone-c}, creationTimestamp: *then}
  spec:
    taints:
    - {key: node.kubernetes.io/unreachable, effect: NoSchedule}
    - {key: node.kubernetes.io/unreachable, effect: NoExecute}
  status:
    allocatable: *size
    conditions: [{type: Ready, status: Unknown, lastTransitionTime: 2026-01-05T11:20:00Z}]

# A webhook denies every pod. Only the Deployment's condition says so.
- kind: Deployment
  apiVersion: apps/v1
  metadata: {name: coupons, namespace: shop, creationTimestamp: *then}
  spec:
    replicas: 2
    selector: {matchLabels: {app: coupons}}
    template:
      metadata: {labels: {app: coupons}}
      spec: {containers: [{name: coupons, image: "coupons:latest"}]}
  status:
    conditions:
    - type: ReplicaFailure
      status: "True"
      reason: FailedCreate
      message: 'admission webhook "images.policy.example.com" denied the request: the tag latest is not allowed'

# The quota has room for two of four.
- kind: ResourceQuota
  metadata: {name: team, namespace: payments, creationTimestamp: *then}
  spec: {hard: &hard {requests.cpu: 2}}
  status: {hard: *hard, used: *hard}
- kind: Deployment
  apiVersion: apps/v1
  metadata: {name: ledger, namespace: payments, creationTimestamp: *then}
  spec:
    replicas: 4
    selector: {matchLabels: {app: ledger}}
    template:
      metadata: {labels: {app: ledger}}
      spec: &ledger-spec
        containers: [{name: ledger, image: "ledger:3.2", resources: {requests: {cpu: 1, memory: 2Gi}}}]
  status:
    replicas: 2
    readyReplicas: 2
    conditions:
    - type: ReplicaFailure
      status: "True"
      reason: FailedCreate
      message: >-
        pods "ledger-6c9d8f-w5tzq" is forbidden: exceeded quota: team, requested: requests.cpu=1,
        used: requests.cpu=2, limited: requests.cpu=2
- kind: Pod
  metadata: &ledger
    name: ledger-6c9d8f-h2k8p
    namespace: payments
    labels: {app: ledger, pod-template-hash: 6c9d8f}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: ledger-6c9d8f, controller: true}]
    creationTimestamp: *then
  spec: {<<: *ledger-spec, nodeName: node-a1}
  status: &running {phase: Running, conditions: [{type: Ready, status: "True"}]}
- kind: Pod
  metadata: {<<: *ledger, name: ledger-6c9d8f-r7vbn}
  spec: {<<: *ledger-spec, nodeName: node-b1}
  status: *running

# Kueue holds a Job until others have finished.
- kind: ResourceFlavor
  apiVersion: kueue.x-k8s.io/v1beta1
  metadata: {name: general, creationTimestamp: *then}
- kind: ClusterQueue
  apiVersion: kueue.x-k8s.io/v1beta1
  metadata: {name: batch, creationTimestamp: *then}
  spec:
    namespaceSelector: {}
    resourceGroups:
    - coveredResources: [cpu]
      flavors: [{name: general, resources: [{name: cpu, nominalQuota: 8}]}]
  status:
    flavorsReservation: [{name: general, resources: [{name: cpu, total: 6}]}]
- kind: LocalQueue
  apiVersion: kueue.x-k8s.io/v1beta1
  metadata: {name: nightly, namespace: data, creationTimestamp: *then}
  spec: {clusterQueue: batch}
- kind: Job
  apiVersion: batch/v1
  metadata:
    name: reindex
    namespace: data
    labels: {kueue.x-k8s.io/queue-name: nightly}
    creationTimestamp: *then
  spec:
    suspend: true
    parallelism: 3
    completions: 3
    template:
      spec:
        restartPolicy: Never
        containers: [{name: reindex, image: "reindex:1.1", resources: {requests: {cpu: 2}}}]
- kind: Workload
  apiVersion: kueue.x-k8s.io/v1beta1
  metadata:
    name: job-reindex-4f1a2
    namespace: data
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: reindex, controller: true}]
    creationTimestamp: *then
  spec: {queueName: nightly}
  status:
    conditions:
    - type: QuotaReserved
      status: "False"
      reason: Pending
      message: "couldn't assign flavors to pod set main: insufficient unused quota for cpu in flavor general, 4 more needed"

# This one is the scheduler's: no node is large enough.
- kind: ReplicaSet
  apiVersion: apps/v1
  metadata:
    name: render-7b5c4d
    namespace: media
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: render, controller: true}]
    creationTimestamp: *then
  spec: {replicas: 1, selector: {matchLabels: {app: render, pod-template-hash: 7b5c4d}}}
- kind: Pod
  metadata:
    name: render-7b5c4d-x9m2f
    namespace: media
    labels: {app: render, pod-template-hash: 7b5c4d}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: render-7b5c4d, controller: true}]
    creationTimestamp: *then
  spec:
    containers: [{name: render, image: "render:5.0", resources: {requests: {cpu: 2, memory: 48Gi}}}]
  status: {phase: Pending}

# The second replica's node is gone, and nothing can confirm that the pod has stopped.
- kind: StatefulSet
  apiVersion: apps/v1
  metadata: {name: orders-db, namespace: shop, creationTimestamp: *then}
  spec:
    replicas: 2
    selector: {matchLabels: {app: orders-db}}
    template:
      metadata: {labels: {app: orders-db}}
      spec: &db-spec
        containers: [{name: db, image: "postgres:17", resources: {requests: {cpu: 2, memory: 8Gi}}}]
- kind: Pod
  metadata: &db
    name: orders-db-0
    namespace: shop
    labels: {app: orders-db}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: orders-db, controller: true}]
    creationTimestamp: *then
  spec: {<<: *db-spec, nodeName: node-a1}
  status: *running
- kind: Pod
  metadata: {<<: *db, name: orders-db-1, deletionTimestamp: 2026-01-05T11:25:30Z}
  spec: {<<: *db-spec, nodeName: node-c1}
  status: {phase: Running, conditions: [{type: Ready, status: "False"}]}

# Scheduling is done here. The tag is misspelt.
- kind: Pod
  metadata:
    name: mailer-5d7f9b-c4n6s
    namespace: shop
    labels: {app: mailer, pod-template-hash: 5d7f9b}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: mailer-5d7f9b, controller: true}]
    creationTimestamp: *then
  spec:
    nodeName: node-b1
    containers: [{name: mailer, image: "mailer:2.O", resources: {requests: {cpu: 250m, memory: 256Mi}}}]
  status:
    phase: Pending
    containerStatuses:
    - name: mailer
      state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "mailer:2.O"'}}
