# A rollout meets an old pod on a node whose NoSchedule taint allows no new one.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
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
metadata: {name: surging}
spec:
  selector: {matchLabels: {app: surging}}
  updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  template:
    metadata: {labels: {app: surging, version: v1}}
    spec: {containers: [{name: main, image: 'surging:1', resources: {requests: {cpu: 100m}}}]}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: rollout-daemonset-tainted}
steps:
- taint: {nodes: [b1], taint: 'dedicated=db:NoSchedule'}
- patch:
    kind: DaemonSet
    name: logs
    merge:
      spec: {template: {metadata: {labels: {version: v2}}, spec: {containers: [{name: main, image: 'logs:2'}]}}}
- patch:
    kind: DaemonSet
    name: surging
    merge:
      spec:
        template: {metadata: {labels: {version: v2}}, spec: {containers: [{name: main, image: 'surging:2'}]}}
