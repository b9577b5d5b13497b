# Profiles that disable whole points, reorder filters, repeat a plugin or weigh unusual resources.
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins: {}
  pluginConfig: []
- schedulerName: no-scores
  plugins:
    score:
      disabled:
      - {name: '*'}
  pluginConfig: []
- schedulerName: no-filters
  plugins:
    filter:
      disabled:
      - {name: '*'}
  pluginConfig: []
- schedulerName: no-post
  plugins:
    postFilter:
      disabled:
      - {name: '*'}
  pluginConfig: []
- schedulerName: reorder
  plugins:
    filter:
      disabled:
      - {name: TaintToleration}
      enabled:
      - {name: NodeResourcesFit}
      - {name: TaintToleration}
  pluginConfig: []
- schedulerName: twice
  plugins:
    multiPoint:
      enabled:
      - {name: NodeResourcesFit, weight: 7}
    score:
      enabled:
      - {name: NodeResourcesFit, weight: 3}
  pluginConfig: []
- schedulerName: ratio
  plugins: {}
  pluginConfig:
  - name: NodeResourcesFit
    args:
      scoringStrategy:
        type: RequestedToCapacityRatio
        resources:
        - {name: example.com/gpu, weight: 3}
        - {name: cpu}
        - {name: ephemeral-storage, weight: 2}
        requestedToCapacityRatio:
          shape:
          - {utilization: 20, score: 10}
          - {utilization: 55, score: 0}
          - {utilization: 90, score: 7}
- schedulerName: pods
  plugins: {}
  pluginConfig:
  - name: NodeResourcesFit
    args:
      scoringStrategy:
        type: MostAllocated
        resources:
        - {name: pods, weight: 1}
        - {name: hugepages-2Mi, weight: 5}
- schedulerName: ignore
  plugins: {}
  pluginConfig:
  - name: NodeResourcesFit
    args:
      ignoredResourceGroups: [example.com]
      ignoredResources: [cpu]
- schedulerName: balance
  plugins: {}
  pluginConfig:
  - name: NodeResourcesBalancedAllocation
    args:
      resources:
      - {name: cpu}
      - {name: memory}
      - {name: example.com/gpu}
      - {name: ephemeral-storage}
- schedulerName: one-balance
  plugins: {}
  pluginConfig:
  - name: NodeResourcesBalancedAllocation
    args:
      resources:
      - {name: example.com/gpu}
- schedulerName: no-spread
  plugins: {}
  pluginConfig:
  - name: PodTopologySpread
    args: {defaultingType: List}
- schedulerName: hard-spread
  plugins: {}
  pluginConfig:
  - name: PodTopologySpread
    args:
      defaultingType: List
      defaultConstraints:
      - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule}
- schedulerName: bare
  plugins:
    multiPoint:
      disabled:
      - {name: '*'}
      enabled:
      - {name: PrioritySort}
      - {name: DefaultBinder}
      - {name: ImageLocality}
  pluginConfig: []
---
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {kubernetes.io/hostname: a, topology.kubernetes.io/zone: x}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110', example.com/gpu: '4', ephemeral-storage: 10Gi}
  capacity: {cpu: '4', memory: 8Gi, pods: '110', example.com/gpu: '4', ephemeral-storage: 10Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: {kubernetes.io/hostname: b, topology.kubernetes.io/zone: y}
spec: {}
status:
  allocatable: {cpu: '16', memory: 8Gi, pods: '110', example.com/gpu: '1'}
  capacity: {cpu: '16', memory: 8Gi, pods: '110', example.com/gpu: '1'}
---
apiVersion: v1
kind: Node
metadata:
  name: c
  labels: {kubernetes.io/hostname: c}
spec:
  taints:
  - {key: k, value: '', effect: NoSchedule}
status:
  allocatable: {cpu: '1', memory: 8Gi, pods: '110'}
  capacity: {cpu: '1', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: d
  labels: {kubernetes.io/hostname: d}
spec: {}
status:
  allocatable: {cpu: '8', memory: 8Gi, pods: '110', hugepages-2Mi: 8Mi}
  capacity: {cpu: '8', memory: 8Gi, pods: '110', hugepages-2Mi: 8Mi}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: default}
spec:
  selector: {app: web}
  ports:
  - {port: 80}
---
apiVersion: v1
kind: Pod
metadata:
  name: default-scheduler-0
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 150m, memory: 300Mi}
  schedulerName: default-scheduler
---
apiVersion: v1
kind: Pod
metadata:
  name: default-scheduler-1
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '20'}
  schedulerName: default-scheduler
---
apiVersion: v1
kind: Pod
metadata:
  name: no-scores-0
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 150m, memory: 300Mi}
  schedulerName: no-scores
---
apiVersion: v1
kind: Pod
metadata:
  name: no-scores-1
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '20'}
  schedulerName: no-scores
---
apiVersion: v1
kind: Pod
metadata:
  name: no-filters-0
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 150m, memory: 300Mi}
  schedulerName: no-filters
---
apiVersion: v1
kind: Pod
metadata:
  name: no-filters-1
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '20'}
  schedulerName: no-filters
---
apiVersion: v1
kind: Pod
metadata:
  name: no-post-0
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 150m, memory: 300Mi}
  schedulerName: no-post
---
apiVersion: v1
kind: Pod
metadata:
  name: no-post-1
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '20'}
  schedulerName: no-post
---
apiVersion: v1
kind: Pod
metadata:
  name: reorder-0
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 150m, memory: 300Mi}
  schedulerName: reorder
---
apiVersion: v1
kind: Pod
metadata:
  name: reorder-1
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '20'}
  schedulerName: reorder
---
apiVersion: v1
kind: Pod
metadata:
  name: twice-0
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 150m, memory: 300Mi}
  schedulerName: twice
---
apiVersion: v1
kind: Pod
metadata:
  name: twice-1
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '20'}
  schedulerName: twice
---
apiVersion: v1
kind: Pod
metadata:
  name: ratio-0
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 150m}
      limits: {example.com/gpu: 1}
  schedulerName: ratio
---
apiVersion: v1
kind: Pod
metadata:
  name: ratio-1
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '20'}
  schedulerName: ratio
---
apiVersion: v1
kind: Pod
metadata:
  name: pods-0
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 150m, memory: 300Mi}
  schedulerName: pods
---
apiVersion: v1
kind: Pod
metadata:
  name: pods-1
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '20'}
  schedulerName: pods
---
apiVersion: v1
kind: Pod
metadata:
  name: ignore-0
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 150m}
      limits: {example.com/gpu: 1}
  schedulerName: ignore
---
apiVersion: v1
kind: Pod
metadata:
  name: ignore-1
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '20'}
  schedulerName: ignore
---
apiVersion: v1
kind: Pod
metadata:
  name: balance-0
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 150m}
      limits: {example.com/gpu: 1}
  schedulerName: balance
---
apiVersion: v1
kind: Pod
metadata:
  name: balance-1
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '20'}
  schedulerName: balance
---
apiVersion: v1
kind: Pod
metadata:
  name: one-balance-0
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 150m}
      limits: {example.com/gpu: 1}
  schedulerName: one-balance
---
apiVersion: v1
kind: Pod
metadata:
  name: one-balance-1
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '20'}
  schedulerName: one-balance
---
apiVersion: v1
kind: Pod
metadata:
  name: no-spread-0
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 150m, memory: 300Mi}
  schedulerName: no-spread
---
apiVersion: v1
kind: Pod
metadata:
  name: no-spread-1
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '20'}
  schedulerName: no-spread
---
apiVersion: v1
kind: Pod
metadata:
  name: hard-spread-0
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 150m, memory: 300Mi}
  schedulerName: hard-spread
---
apiVersion: v1
kind: Pod
metadata:
  name: hard-spread-1
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '20'}
  schedulerName: hard-spread
---
apiVersion: v1
kind: Pod
metadata:
  name: bare-0
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 150m, memory: 300Mi}
  schedulerName: bare
---
apiVersion: v1
kind: Pod
metadata:
  name: bare-1
  namespace: default
  labels: {app: web}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '20'}
  schedulerName: bare
