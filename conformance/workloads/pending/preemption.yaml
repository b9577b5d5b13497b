# Once it tolerates the taint, the pod preempts a bare pod and a replica that then has no room.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
spec: {taints: [{key: team, value: ml, effect: NoSchedule}]}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '30'}}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: urgent}
value: 1000
---
apiVersion: v1
kind: Pod
metadata: {name: notebook, labels: {app: notebook}}
spec:
  containers: [{name: main, image: 'app:1', resources: {requests: {cpu: '1'}}}]
  tolerations: [{key: team, operator: Exists}]
  volumes: [{name: scratch, emptyDir: {}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: train}
spec:
  selector: {matchLabels: {app: train}}
  template:
    metadata: {labels: {app: train}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: '1'}}}]
      tolerations: [{key: team, operator: Exists}]
---
apiVersion: v1
kind: Pod
metadata: {name: report, labels: {app: report}}
spec:
  containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 1500m}}}]
  priorityClassName: urgent
