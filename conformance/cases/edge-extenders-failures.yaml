# An ignorable extender's failure is passed over; any other extender's aborts the attempt.
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
extenders:
- {urlPrefix: 'http://extender.invalid/optional', filterVerb: filter-broken, nodeCacheCapable: true, ignorable: true}
- {urlPrefix: 'http://extender.invalid/inventory', filterVerb: filter-error, nodeCacheCapable: true}
- {urlPrefix: 'http://extender.invalid/quota', filterVerb: filter-broken, prioritizeVerb: prioritize-broken, weight: 2}
---
apiVersion: v1
kind: Node
metadata:
  name: node-0
  labels: {kubernetes.io/hostname: node-0, topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-1
  labels: {kubernetes.io/hostname: node-1, topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
  labels: {kubernetes.io/hostname: node-2, topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-3
  labels: {kubernetes.io/hostname: node-3, topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-4
  labels: {kubernetes.io/hostname: node-4, topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-5
  labels: {kubernetes.io/hostname: node-5, topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-6
  labels: {kubernetes.io/hostname: node-6, topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-7
  labels: {kubernetes.io/hostname: node-7, topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Pod
metadata: {name: web-0}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
---
apiVersion: v1
kind: Pod
metadata: {name: web-1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
---
apiVersion: v1
kind: Pod
metadata: {name: web-2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
---
apiVersion: v1
kind: Pod
metadata: {name: web-3}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
---
apiVersion: v1
kind: Pod
metadata: {name: web-4}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
---
apiVersion: v1
kind: Pod
metadata: {name: web-5}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
---
apiVersion: v1
kind: Pod
metadata: {name: web-6}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
---
apiVersion: v1
kind: Pod
metadata: {name: web-7}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
---
apiVersion: v1
kind: Pod
metadata: {name: web-8}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
---
apiVersion: v1
kind: Pod
metadata: {name: web-9}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
---
apiVersion: v1
kind: Pod
metadata: {name: web-10}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
---
apiVersion: v1
kind: Pod
metadata: {name: web-11}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
---
apiVersion: v1
kind: Pod
metadata: {name: web-12}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
---
apiVersion: v1
kind: Pod
metadata: {name: web-13}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 100m}
