# Fractions, exponents, zero requests, pod-level limits and a node with only a capacity.
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {kubernetes.io/hostname: a}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110', hugepages-2Mi: 64Mi, ephemeral-storage: 1G, example.com/x: '2'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110', hugepages-2Mi: 64Mi, ephemeral-storage: 1G, example.com/x: '2'}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: {kubernetes.io/hostname: b}
spec: {}
status:
  allocatable: {cpu: 3500500u, memory: 7.5G, pods: '110'}
  capacity: {cpu: 3500500u, memory: 7.5G, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: capacity-only
  labels: {kubernetes.io/hostname: capacity-only}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: no-memory
  labels: {kubernetes.io/hostname: no-memory}
spec: {}
status:
  allocatable: {cpu: '4', memory: '0', pods: '110'}
  capacity: {cpu: '4', memory: '0', pods: '110'}
---
apiVersion: v1
kind: Pod
metadata: {name: tiny, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 0.1m, memory: 400m}
---
apiVersion: v1
kind: Pod
metadata: {name: exp, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 1e0, memory: 1e9}
---
apiVersion: v1
kind: Pod
metadata: {name: zero, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '0', memory: '0'}
---
apiVersion: v1
kind: Pod
metadata: {name: zero-ext, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {example.com/y: '0'}
      limits: {example.com/y: '0'}
---
apiVersion: v1
kind: Pod
metadata: {name: huge, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      limits: {hugepages-2Mi: 40Mi, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata: {name: huge2, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      limits: {hugepages-2Mi: 40Mi, cpu: '1'}
---
apiVersion: v1
kind: Pod
metadata: {name: disk, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {ephemeral-storage: 600M}
---
apiVersion: v1
kind: Pod
metadata: {name: disk2, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {ephemeral-storage: 600M}
---
apiVersion: v1
kind: Pod
metadata: {name: level-limits, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources: {}
  resources:
    limits: {cpu: '1', memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata: {name: level-mixed, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 200m}
  - name: b
    image: app:1
    resources: {}
  resources:
    limits: {cpu: '1', memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata: {name: level-cpu, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {memory: 200Mi}
  - name: b
    image: app:1
    resources: {}
  resources:
    requests: {cpu: 700m}
---
apiVersion: v1
kind: Pod
metadata: {name: level-huge, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources: {}
  resources:
    limits: {cpu: 100m, hugepages-2Mi: 20Mi}
---
apiVersion: v1
kind: Pod
metadata: {name: native, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {kubernetes.io/batch: '1'}
---
apiVersion: v1
kind: Pod
metadata: {name: vast, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '9000000', memory: 900Ti}
---
apiVersion: v1
kind: Pod
metadata: {name: sidecars, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  initContainers:
  - name: i1
    image: app:1
    resources:
      requests: {cpu: '1'}
  - name: s
    image: app:1
    resources:
      requests: {cpu: 300m}
    restartPolicy: Always
  - name: i2
    image: app:1
    resources:
      requests: {cpu: 900m}
---
apiVersion: v1
kind: Pod
metadata: {name: done, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '3', memory: 64Mi}
  nodeName: a
status: {phase: Succeeded}
---
apiVersion: v1
kind: Pod
metadata: {name: failed, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: '3', memory: 64Mi}
  nodeName: b
status: {phase: Failed}
