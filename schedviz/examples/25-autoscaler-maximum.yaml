# Can the storefront reach its HPA's maximum?
# The autoscaler allows 12 replicas and the nodes have room for them, but the namespace's quota was
# set when the maximum was 8.
apiVersion: v1
kind: List
items:
- kind: Node
  metadata:
    name: node-a1
    labels: {topology.kubernetes.io/zone: zone-a}
    creationTimestamp: &then 2026-01-05T09:00:00Z
  status: &size {allocatable: {cpu: 8, memory: 32Gi, pods: 110}}
- kind: Node
  metadata: {name: node-b1, labels: {topology.kubernetes.io/zone: zone-b}, creationTimestamp: *then}
  status: *size
- kind: ResourceQuota
  metadata: {name: team, namespace: shop, creationTimestamp: *then}
  spec: {hard: &hard {requests.cpu: 8}}
  status: {hard: *hard, used: {requests.cpu: 2}}
- kind: HorizontalPodAutoscaler
  apiVersion: autoscaling/v2
  metadata: {name: storefront, namespace: shop, creationTimestamp: *then}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: storefront}
    minReplicas: 2
    maxReplicas: 12
- kind: Deployment
  apiVersion: apps/v1
  metadata: {name: storefront, namespace: shop, creationTimestamp: *then}
  spec:
    replicas: 2
    selector: {matchLabels: {app: storefront}}
    template:
      metadata: {labels: {app: storefront}}
      spec: &spec
        containers: [{name: web, image: "storefront:8.1", resources: {requests: {cpu: 1, memory: 1Gi}}}]
- kind: Pod
  metadata: &storefront
    name: storefront-84c6d5-b3x7k
    namespace: shop
    labels: {app: storefront, pod-template-hash: 84c6d5}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: storefront-84c6d5, controller: true}]
    creationTimestamp: *then
  spec: {<<: *spec, nodeName: node-a1}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *storefront, name: storefront-84c6d5-q9f2w}
  spec: {<<: *spec, nodeName: node-b1}
  status: {phase: Running}
---
apiVersion: schedviz/v1
kind: Scenario
steps:
- scale: {kind: Deployment, namespace: shop, name: storefront, replicas: max}
