# An extender turns the only node down as resolvable, so preemption finds that no pod need go.
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: mid}
value: 500
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
---
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
extenders:
- {urlPrefix: 'http://extender.invalid/licences', filterVerb: filter-all, nodeCacheCapable: true}
---
apiVersion: v1
kind: Node
metadata:
  name: only
  labels: {kubernetes.io/hostname: only, topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Pod
metadata: {name: small}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
  nodeName: only
status: {phase: Running, startTime: '2025-03-01T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata: {name: urgent-0}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '1'}
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata: {name: urgent-1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '1'}
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata: {name: urgent-2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '1'}
  priorityClassName: high
