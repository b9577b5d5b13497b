# Wildcard and specific addresses, protocols, and the ports of init containers and sidecars.
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {kubernetes.io/hostname: a}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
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
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Pod
metadata: {name: v4, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources: {}
    ports:
    - {containerPort: 80, hostPort: 80, hostIP: 10.0.0.1}
  nodeName: a
---
apiVersion: v1
kind: Pod
metadata: {name: v6any, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources: {}
    ports:
    - {containerPort: 80, hostPort: 80, hostIP: '::'}
  nodeName: b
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
  nodeName: c
  initContainers:
  - name: i
    image: app:1
    resources: {}
    ports:
    - {containerPort: 80, hostPort: 80}
---
apiVersion: v1
kind: Pod
metadata: {name: side, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  nodeName: c
  initContainers:
  - name: i
    image: app:1
    resources: {}
    restartPolicy: Always
    ports:
    - {containerPort: 81, hostPort: 81}
---
apiVersion: v1
kind: Pod
metadata: {name: other-ip, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources: {}
    ports:
    - {containerPort: 80, hostPort: 80, hostIP: 10.0.0.2}
---
apiVersion: v1
kind: Pod
metadata: {name: any, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources: {}
    ports:
    - {containerPort: 80, hostPort: 80}
---
apiVersion: v1
kind: Pod
metadata: {name: udp, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources: {}
    ports:
    - {containerPort: 80, hostPort: 80, protocol: UDP}
---
apiVersion: v1
kind: Pod
metadata: {name: wants-81, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources: {}
    ports:
    - {containerPort: 81, hostPort: 81, hostIP: 0.0.0.0}
---
apiVersion: v1
kind: Pod
metadata: {name: init-80, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  initContainers:
  - name: i
    image: app:1
    resources: {}
    ports:
    - {containerPort: 80, hostPort: 80}
---
apiVersion: v1
kind: Pod
metadata: {name: host-sidecar, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  hostNetwork: true
  initContainers:
  - name: i
    image: app:1
    resources: {}
    restartPolicy: Always
    ports:
    - {containerPort: 81}
