# Untagged names, digests, registry ports, and images of init containers and volumes.
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {kubernetes.io/hostname: a}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  images:
  - names: ['app:latest']
    sizeBytes: 734003200
  - names: ['host:5000/app:latest', 'x@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa']
    sizeBytes: 419430400
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: {kubernetes.io/hostname: b}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  images:
  - names: [app]
    sizeBytes: 943718400
  - names: ['docker.io/library/app:latest']
    sizeBytes: 314572800
  - names: ['x@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa']
    sizeBytes: 524288000
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: c
  labels: {kubernetes.io/hostname: c}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  images:
  - names: ['app:latest']
    sizeBytes: 209715200
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Pod
metadata: {name: p0, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources: {}
---
apiVersion: v1
kind: Pod
metadata: {name: p1, namespace: default}
spec:
  containers:
  - name: main
    image: host:5000/app
    resources: {}
---
apiVersion: v1
kind: Pod
metadata: {name: p2, namespace: default}
spec:
  containers:
  - name: main
    image: x@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    resources: {}
---
apiVersion: v1
kind: Pod
metadata: {name: p3, namespace: default}
spec:
  containers:
  - name: main
    image: docker.io/library/app
    resources: {}
---
apiVersion: v1
kind: Pod
metadata: {name: p4, namespace: default}
spec:
  containers:
  - name: main
    image: x:1@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    resources: {}
---
apiVersion: v1
kind: Pod
metadata: {name: twice, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources: {}
  - name: b
    image: app
    resources: {}
---
apiVersion: v1
kind: Pod
metadata: {name: init, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  initContainers:
  - name: i
    image: app
    resources: {}
