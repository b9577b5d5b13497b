# Would bin-packing leave room for that job?
# The same pods under a MostAllocated profile that weighs GPUs: the small jobs share one
# node, and the large one fits.
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - name: NodeResourcesFit
    args:
      scoringStrategy:
        type: MostAllocated
        resources:
        - {name: cpu, weight: 1}
        - {name: memory, weight: 1}
        - {name: nvidia.com/gpu, weight: 5}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-1
  labels: {kubernetes.io/hostname: gpu-1}
status:
  allocatable: {cpu: 32, memory: 128Gi, pods: 110, nvidia.com/gpu: 4}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-2
  labels: {kubernetes.io/hostname: gpu-2}
status:
  allocatable: {cpu: 32, memory: 128Gi, pods: 110, nvidia.com/gpu: 4}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-3
  labels: {kubernetes.io/hostname: gpu-3}
status:
  allocatable: {cpu: 32, memory: 128Gi, pods: 110, nvidia.com/gpu: 4}
---
apiVersion: v1
kind: Pod
metadata:
  name: notebook-0
  namespace: ml
  labels: {app: notebook}
spec:
  containers:
  - name: notebook
    image: ml/notebook:1.4
    resources:
      requests: {cpu: '2', memory: 8Gi}
      limits: {nvidia.com/gpu: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: notebook-1
  namespace: ml
  labels: {app: notebook}
spec:
  containers:
  - name: notebook
    image: ml/notebook:1.4
    resources:
      requests: {cpu: '2', memory: 8Gi}
      limits: {nvidia.com/gpu: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: notebook-2
  namespace: ml
  labels: {app: notebook}
spec:
  containers:
  - name: notebook
    image: ml/notebook:1.4
    resources:
      requests: {cpu: '2', memory: 8Gi}
      limits: {nvidia.com/gpu: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: train-0
  namespace: ml
  labels: {app: train}
spec:
  containers:
  - name: train
    image: ml/train:1.4
    resources:
      requests: {cpu: '16', memory: 64Gi}
      limits: {nvidia.com/gpu: 4}
