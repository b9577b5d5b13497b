# A preemption clears the lower-priority nominations on its node.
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
apiVersion: v1
kind: Node
metadata:
  name: big
  labels: {kubernetes.io/hostname: big, topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '8', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '8', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: small
  labels: {kubernetes.io/hostname: small, topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Pod
metadata: {name: victim}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '6'}
  nodeName: big
status: {phase: Running, startTime: '2025-03-01T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata: {name: urgent}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '6'}
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata: {name: nominee}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '1'}
  priorityClassName: mid
status: {nominatedNodeName: big}
