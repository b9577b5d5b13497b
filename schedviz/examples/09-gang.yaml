# Why did a worker that fits give its node back?
# With Coscheduling, all three workers start or none does. Two fit, so the gang waits
# until a step adds a third node.
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    multiPoint:
      enabled:
      - {name: Coscheduling}
    queueSort:
      disabled:
      - {name: '*'}
      enabled:
      - {name: Coscheduling}
---
apiVersion: scheduling.x-k8s.io/v1alpha1
kind: PodGroup
metadata: {name: train, namespace: ml}
spec: {minMember: 3}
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
kind: Pod
metadata:
  name: worker-0
  namespace: ml
  labels: {app: worker, scheduling.x-k8s.io/pod-group: train}
spec:
  containers:
  - name: worker
    image: ml/worker:1.4
    resources:
      requests: {cpu: '16', memory: 64Gi}
      limits: {nvidia.com/gpu: 4}
---
apiVersion: v1
kind: Pod
metadata:
  name: worker-1
  namespace: ml
  labels: {app: worker, scheduling.x-k8s.io/pod-group: train}
spec:
  containers:
  - name: worker
    image: ml/worker:1.4
    resources:
      requests: {cpu: '16', memory: 64Gi}
      limits: {nvidia.com/gpu: 4}
---
apiVersion: v1
kind: Pod
metadata:
  name: worker-2
  namespace: ml
  labels: {app: worker, scheduling.x-k8s.io/pod-group: train}
spec:
  containers:
  - name: worker
    image: ml/worker:1.4
    resources:
      requests: {cpu: '16', memory: 64Gi}
      limits: {nvidia.com/gpu: 4}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: grow}
steps:
- addNodes: {count: 1, like: gpu-1}
