# A bare pod is too large for one node, does not tolerate the next, and the last is cordoned.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {allocatable: {cpu: '1', memory: 8Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: a2, labels: {kubernetes.io/hostname: a2, topology.kubernetes.io/zone: zone-a}}
spec: {taints: [{key: team, value: ml, effect: NoSchedule}]}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: a3, labels: {kubernetes.io/hostname: a3, topology.kubernetes.io/zone: zone-a}}
spec: {unschedulable: true}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '30'}}
---
apiVersion: v1
kind: Pod
metadata: {name: report, labels: {app: report}}
spec:
  containers: [{name: main, image: 'app:1', env: [{name: MODE, value: fast}], resources: {requests: {cpu: 1500m}}}]
