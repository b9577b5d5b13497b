# Nine GPUs are free, so why can a four-GPU job not start?
# Default scoring ignores GPUs and sends each small job to the emptiest node, which leaves
# no node with four.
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
