# A Job's init container is too large for the node that its first pod left free.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: a2, labels: {kubernetes.io/hostname: a2, topology.kubernetes.io/zone: zone-a}}
status: {allocatable: {cpu: '3', memory: 8Gi, pods: '30'}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate}
spec:
  parallelism: 2
  completions: 2
  template:
    metadata: {labels: {app: migrate}}
    spec:
      containers: [{name: main, image: 'app:1', env: [{name: MODE, value: fast}], resources: {requests: {cpu: 100m}}}]
      restartPolicy: Never
      initContainers: [{name: unpack, image: 'app:1', resources: {limits: {cpu: '3'}}}]
