# A NoExecute taint on devices evicts their pods, unless a request's toleration names the effect.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '30'}, allocatable: {cpu: '8', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '30'}, allocatable: {cpu: '8', memory: 16Gi, pods: '30'}}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: gpu}
spec: {}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: a1}
spec:
  driver: gpu.example.com
  nodeName: a1
  pool: {name: a1, generation: 1, resourceSliceCount: 1}
  devices:
  - {name: gpu-0}
  - {name: gpu-1}
  - {name: gpu-2}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: b1}
spec:
  driver: gpu.example.com
  nodeName: b1
  pool: {name: b1, generation: 1, resourceSliceCount: 1}
  devices:
  - {name: gpu-0}
  - {name: gpu-1}
  - {name: gpu-2}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: plain}
spec:
  spec:
    devices:
      requests:
      - name: gpu
        exactly: {deviceClassName: gpu}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: plain}
spec:
  replicas: 1
  selector: {matchLabels: {app: plain}}
  template:
    metadata: {labels: {app: plain, version: v1}}
    spec:
      containers: [{name: main, image: 'plain:1', resources: {requests: {cpu: 500m}}}]
      resourceClaims: [{name: gpu, resourceClaimTemplateName: plain}]
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference: {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-a]}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: vague}
spec:
  spec:
    devices:
      requests:
      - name: gpu
        exactly: {deviceClassName: gpu, tolerations: [{operator: Exists}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: vague}
spec:
  replicas: 1
  selector: {matchLabels: {app: vague}}
  template:
    metadata: {labels: {app: vague, version: v1}}
    spec:
      containers: [{name: main, image: 'vague:1', resources: {requests: {cpu: 500m}}}]
      resourceClaims: [{name: gpu, resourceClaimTemplateName: vague}]
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference: {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-a]}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: tolerant}
spec:
  spec:
    devices:
      requests:
      - name: gpu
        exactly: {deviceClassName: gpu, tolerations: [{operator: Exists, effect: NoExecute}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tolerant}
spec:
  replicas: 1
  selector: {matchLabels: {app: tolerant}}
  template:
    metadata: {labels: {app: tolerant, version: v1}}
    spec:
      containers: [{name: main, image: 'tolerant:1', resources: {requests: {cpu: 500m}}}]
      resourceClaims: [{name: gpu, resourceClaimTemplateName: tolerant}]
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference: {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-a]}]}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: steps, annotations: {plane: devices}}
steps:
- cordon: {nodes: [a1]}
- apply:
  - apiVersion: resource.k8s.io/v1
    kind: ResourceSlice
    metadata: {name: a1}
    spec:
      driver: gpu.example.com
      nodeName: a1
      pool: {name: a1, generation: 1, resourceSliceCount: 1}
      devices:
      - {name: gpu-0, taints: [{key: ecc, effect: NoExecute}]}
      - {name: gpu-1, taints: [{key: ecc, effect: NoExecute}]}
      - {name: gpu-2, taints: [{key: ecc, effect: NoExecute}]}
