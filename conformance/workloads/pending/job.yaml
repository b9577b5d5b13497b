# A Job's init container is too large.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '30'}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate}
spec:
  template:
    metadata: {labels: {app: migrate}}
    spec:
      containers: [{name: main, image: 'app:1', env: [{name: MODE, value: fast}], resources: {requests: {cpu: 100m}}}]
      restartPolicy: Never
      initContainers: [{name: unpack, image: 'app:1', resources: {limits: {cpu: '3'}}}]
