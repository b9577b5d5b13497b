# A gated pod, whose selector has a typo.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a, disk: ssd}}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '30'}}
---
apiVersion: v1
kind: Pod
metadata: {name: batch, labels: {app: batch}}
spec:
  containers: [{name: main, image: 'app:1', env: [{name: MODE, value: fast}], resources: {requests: {cpu: 100m}}}]
  schedulingGates: [{name: example.com/quota}]
  nodeSelector: {disk: sdd}
