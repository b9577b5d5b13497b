# New and relabelled nodes gain and lose DaemonSet pods, and NoSchedule removes none.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a, disk: ssd}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: logs}
spec:
  selector: {matchLabels: {app: logs}}
  template:
    metadata: {labels: {app: logs, version: v1}}
    spec: {containers: [{name: main, image: 'logs:1', resources: {requests: {cpu: 100m}}}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: ssd}
spec:
  selector: {matchLabels: {app: ssd}}
  template:
    metadata: {labels: {app: ssd, version: v1}}
    spec:
      containers: [{name: main, image: 'ssd:1', resources: {requests: {cpu: 100m}}}]
      nodeSelector: {disk: ssd}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: daemonset-follows-nodes}
steps:
- addNodes: {like: a1, count: 2}
- label: {nodes: [b1], labels: {disk: ssd}}
- label: {nodes: [a1], labels: {disk: hdd}}
- taint: {nodes: [b1], taint: 'dedicated=db:NoSchedule'}
- addNodes: {like: b1, count: 1}
- patch:
    kind: DaemonSet
    name: logs
    merge: {spec: {template: {spec: {nodeSelector: {topology.kubernetes.io/zone: zone-a}}}}}
