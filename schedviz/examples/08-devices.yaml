# Which device request can no node meet?
# The job claims two large GPUs on one NUMA node. One node's GPUs are too small, and
# earlier claims have taken the other's.
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: gpu}
spec:
  selectors:
  - cel: {expression: device.driver == "gpu.example.com"}
---
apiVersion: v1
kind: Node
metadata:
  name: big-1
  labels: {kubernetes.io/hostname: big-1}
status:
  allocatable: {cpu: 32, memory: 256Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: small-1
  labels: {kubernetes.io/hostname: small-1}
status:
  allocatable: {cpu: 16, memory: 64Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: cpu-1
  labels: {kubernetes.io/hostname: cpu-1}
status:
  allocatable: {cpu: 16, memory: 64Gi, pods: 110}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: big-1}
spec:
  driver: gpu.example.com
  nodeName: big-1
  pool: {name: big-1, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: large}
      numa: {int: 0}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-1
    attributes:
      model: {string: large}
      numa: {int: 0}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-2
    attributes:
      model: {string: large}
      numa: {int: 1}
    capacity:
      memory: {value: 80Gi}
  - name: gpu-3
    attributes:
      model: {string: large}
      numa: {int: 1}
    capacity:
      memory: {value: 80Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: small-1}
spec:
  driver: gpu.example.com
  nodeName: small-1
  pool: {name: small-1, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: small}
      numa: {int: 0}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-1
    attributes:
      model: {string: small}
      numa: {int: 0}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-2
    attributes:
      model: {string: small}
      numa: {int: 1}
    capacity:
      memory: {value: 16Gi}
  - name: gpu-3
    attributes:
      model: {string: small}
      numa: {int: 1}
    capacity:
      memory: {value: 16Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: one-gpu, namespace: ml}
spec:
  spec:
    devices:
      requests:
      - name: gpus
        exactly:
          deviceClassName: gpu
          count: 1
          selectors:
          - cel: {expression: 'device.capacity["gpu.example.com"].memory.compareTo(quantity("40Gi")) >= 0'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: two-gpus, namespace: ml}
spec:
  spec:
    devices:
      requests:
      - name: gpus
        exactly:
          deviceClassName: gpu
          count: 2
          selectors:
          - cel: {expression: 'device.capacity["gpu.example.com"].memory.compareTo(quantity("40Gi")) >= 0'}
      constraints:
      - {matchAttribute: gpu.example.com/numa}
---
apiVersion: v1
kind: Pod
metadata:
  name: serve-0
  namespace: ml
  labels: {app: serve}
spec:
  resourceClaims:
  - {name: gpus, resourceClaimTemplateName: one-gpu}
  containers:
  - name: serve
    image: ml/serve:1.4
    resources:
      requests: {cpu: '2', memory: 16Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: serve-1
  namespace: ml
  labels: {app: serve}
spec:
  resourceClaims:
  - {name: gpus, resourceClaimTemplateName: one-gpu}
  containers:
  - name: serve
    image: ml/serve:1.4
    resources:
      requests: {cpu: '2', memory: 16Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: serve-2
  namespace: ml
  labels: {app: serve}
spec:
  resourceClaims:
  - {name: gpus, resourceClaimTemplateName: one-gpu}
  containers:
  - name: serve
    image: ml/serve:1.4
    resources:
      requests: {cpu: '2', memory: 16Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: train-0
  namespace: ml
  labels: {app: train}
spec:
  resourceClaims:
  - {name: gpus, resourceClaimTemplateName: two-gpus}
  containers:
  - name: train
    image: ml/train:1.4
    resources:
      requests: {cpu: '8', memory: 32Gi}
