# How far can web scale?
# Before scaling web up, see how many more replicas there is room for, and what runs out first.
# Study: workload Deployment/shop/web
apiVersion: v1
kind: List
items:
- kind: Node
  metadata:
    name: node-a1
    labels: {kubernetes.io/hostname: node-a1, topology.kubernetes.io/zone: zone-a}
    creationTimestamp: &then 2026-01-05T09:00:00Z
  status: &size {allocatable: {cpu: 4, memory: 16Gi, pods: 110}}
- kind: Node
  metadata:
    name: node-b1
    labels: {kubernetes.io/hostname: node-b1, topology.kubernetes.io/zone: zone-b}
    creationTimestamp: *then
  status: *size
- kind: Node
  metadata:
    name: node-c1
    labels: {kubernetes.io/hostname: node-c1, topology.kubernetes.io/zone: zone-c}
    creationTimestamp: *then
  status: *size
- kind: Deployment
  apiVersion: apps/v1
  metadata: {name: web, namespace: shop, creationTimestamp: *then}
  spec:
    replicas: 3
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: &web-spec
        containers: [{name: web, image: "web:1.4", resources: {requests: {cpu: 750m, memory: 1Gi}}}]
- kind: ReplicaSet
  apiVersion: apps/v1
  metadata: {name: web-6d4f9c, namespace: shop, creationTimestamp: *then}
  spec: {selector: {matchLabels: {app: web, pod-template-hash: 6d4f9c}}}
- kind: Pod
  metadata: &web
    name: web-6d4f9c-k7b2w
    namespace: shop
    labels: {app: web, pod-template-hash: 6d4f9c}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-6d4f9c, controller: true}]
    creationTimestamp: *then
  spec: {<<: *web-spec, nodeName: node-a1}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *web, name: web-6d4f9c-mxc3v}
  spec: {<<: *web-spec, nodeName: node-b1}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *web, name: web-6d4f9c-n4d4t}
  spec: {<<: *web-spec, nodeName: node-c1}
  status: {phase: Running}
- kind: Deployment
  apiVersion: apps/v1
  metadata: {name: cache, namespace: shop, creationTimestamp: *then}
  spec:
    replicas: 1
    selector: {matchLabels: {app: cache}}
    template:
      metadata: {labels: {app: cache}}
      spec: &cache-spec
        containers: [{name: cache, image: "cache:1.4", resources: {requests: {cpu: 250m, memory: 12Gi}}}]
- kind: ReplicaSet
  apiVersion: apps/v1
  metadata: {name: cache-f5d6c8, namespace: shop, creationTimestamp: *then}
  spec: {selector: {matchLabels: {app: cache, pod-template-hash: f5d6c8}}}
- kind: Pod
  metadata: &cache
    name: cache-f5d6c8-k7b2w
    namespace: shop
    labels: {app: cache, pod-template-hash: f5d6c8}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cache-f5d6c8, controller: true}]
    creationTimestamp: *then
  spec: {<<: *cache-spec, nodeName: node-a1}
  status: {phase: Running}
- kind: Deployment
  apiVersion: apps/v1
  metadata: {name: worker, namespace: shop, creationTimestamp: *then}
  spec:
    replicas: 3
    selector: {matchLabels: {app: worker}}
    template:
      metadata: {labels: {app: worker}}
      spec: &worker-spec
        containers: [{name: worker, image: "worker:1.4", resources: {requests: {cpu: 1, memory: 2Gi}}}]
- kind: ReplicaSet
  apiVersion: apps/v1
  metadata: {name: worker-7b5c4d, namespace: shop, creationTimestamp: *then}
  spec: {selector: {matchLabels: {app: worker, pod-template-hash: 7b5c4d}}}
- kind: Pod
  metadata: &worker
    name: worker-7b5c4d-k7b2w
    namespace: shop
    labels: {app: worker, pod-template-hash: 7b5c4d}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: worker-7b5c4d, controller: true}]
    creationTimestamp: *then
  spec: {<<: *worker-spec, nodeName: node-b1}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *worker, name: worker-7b5c4d-mxc3v}
  spec: {<<: *worker-spec, nodeName: node-c1}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *worker, name: worker-7b5c4d-n4d4t}
  spec: {<<: *worker-spec, nodeName: node-c1}
  status: {phase: Running}
