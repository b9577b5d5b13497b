# A DaemonSet pod waits on a full node, and a critical one preempts.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '2', memory: 16Gi, pods: '30'}, allocatable: {cpu: '2', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, version: v1}}
    spec:
      containers: [{name: main, image: 'web:1', resources: {requests: {cpu: '1'}}}]
      nodeSelector: {topology.kubernetes.io/zone: zone-a}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: logs}
spec:
  selector: {matchLabels: {app: logs}}
  template:
    metadata: {labels: {app: logs, version: v1}}
    spec: {containers: [{name: main, image: 'logs:1', resources: {requests: {cpu: 500m}}}]}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: create-daemonset-no-room}
steps:
- apply:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: network}
    spec:
      selector: {matchLabels: {app: network}}
      template:
        metadata: {labels: {app: network, version: v1}}
        spec:
          containers: [{name: main, image: 'network:1', resources: {requests: {cpu: 500m}}}]
          priorityClassName: system-node-critical
