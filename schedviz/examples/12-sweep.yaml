# Which loss would hurt the most?
# Five nodes in three zones look safe enough. The sweep finds what would break, and the causes.
# Study: sweep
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
    name: node-a2
    labels: {kubernetes.io/hostname: node-a2, topology.kubernetes.io/zone: zone-a}
    creationTimestamp: *then
  status: *size
- kind: Node
  metadata:
    name: node-b1
    labels: {kubernetes.io/hostname: node-b1, topology.kubernetes.io/zone: zone-b}
    creationTimestamp: *then
  status: *size
- kind: Node
  metadata:
    name: node-b2
    labels: {kubernetes.io/hostname: node-b2, topology.kubernetes.io/zone: zone-b}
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
  metadata: {name: dns, namespace: kube-system, creationTimestamp: *then}
  spec:
    replicas: 2
    selector: {matchLabels: {app: dns}}
    template:
      metadata: {labels: {app: dns}}
      spec: &dns-spec
        containers: [{name: dns, image: "dns:1.4", resources: {requests: {cpu: 100m, memory: 128Mi}}}]
- kind: ReplicaSet
  apiVersion: apps/v1
  metadata: {name: dns-5c98db, namespace: kube-system, creationTimestamp: *then}
  spec: {selector: {matchLabels: {app: dns, pod-template-hash: 5c98db}}}
- kind: Pod
  metadata: &dns
    name: dns-5c98db-k7b2w
    namespace: kube-system
    labels: {app: dns, pod-template-hash: 5c98db}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: dns-5c98db, controller: true}]
    creationTimestamp: *then
  spec: {<<: *dns-spec, nodeName: node-a1}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *dns, name: dns-5c98db-mxc3v}
  spec: {<<: *dns-spec, nodeName: node-a2}
  status: {phase: Running}
- kind: Deployment
  apiVersion: apps/v1
  metadata: {name: web, namespace: shop, creationTimestamp: *then}
  spec:
    replicas: 6
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: &web-spec
        containers: [{name: web, image: "web:1.4", resources: {requests: {cpu: 500m, memory: 1Gi}}}]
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
  spec: {<<: *web-spec, nodeName: node-a2}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *web, name: web-6d4f9c-n4d4t}
  spec: {<<: *web-spec, nodeName: node-b1}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *web, name: web-6d4f9c-p2f5s}
  spec: {<<: *web-spec, nodeName: node-b2}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *web, name: web-6d4f9c-qzg6r}
  spec: {<<: *web-spec, nodeName: node-c1}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *web, name: web-6d4f9c-r9h7q}
  spec: {<<: *web-spec, nodeName: node-c1}
  status: {phase: Running}
- kind: Deployment
  apiVersion: apps/v1
  metadata: {name: search, namespace: shop, creationTimestamp: *then}
  spec:
    replicas: 4
    selector: {matchLabels: {app: search}}
    template:
      metadata: {labels: {app: search}}
      spec: &search-spec
        containers: [{name: search, image: "search:1.4", resources: {requests: {cpu: 2500m, memory: 8Gi}}}]
- kind: ReplicaSet
  apiVersion: apps/v1
  metadata: {name: search-85b7cf, namespace: shop, creationTimestamp: *then}
  spec: {selector: {matchLabels: {app: search, pod-template-hash: 85b7cf}}}
- kind: Pod
  metadata: &search
    name: search-85b7cf-k7b2w
    namespace: shop
    labels: {app: search, pod-template-hash: 85b7cf}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: search-85b7cf, controller: true}]
    creationTimestamp: *then
  spec: {<<: *search-spec, nodeName: node-a1}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *search, name: search-85b7cf-mxc3v}
  spec: {<<: *search-spec, nodeName: node-b1}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *search, name: search-85b7cf-n4d4t}
  spec: {<<: *search-spec, nodeName: node-b2}
  status: {phase: Running}
- kind: Pod
  metadata: {<<: *search, name: search-85b7cf-p2f5s}
  spec: {<<: *search-spec, nodeName: node-c1}
  status: {phase: Running}
- kind: PodDisruptionBudget
  apiVersion: policy/v1
  metadata: {name: search, namespace: shop, creationTimestamp: *then}
  spec: {minAvailable: 3, selector: {matchLabels: {app: search}}}
