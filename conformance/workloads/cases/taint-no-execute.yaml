# A NoExecute taint evicts all that does not tolerate it for ever, whatever the budgets say.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '30'}, allocatable: {cpu: '8', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '30'}, allocatable: {cpu: '8', memory: 16Gi, pods: '30'}}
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
      containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference: {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-a]}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 0}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tolerant}
spec:
  replicas: 1
  selector: {matchLabels: {app: tolerant}}
  template:
    metadata: {labels: {app: tolerant, version: v1}}
    spec:
      containers: [{name: main, image: 'tolerant:1', resources: {requests: {cpu: 500m}}}]
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference: {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-a]}]}
      tolerations: [{key: repair, operator: Exists}]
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
apiVersion: v1
kind: Pod
metadata: {name: debug, labels: {app: debug, version: v1}}
spec:
  containers: [{name: main, image: 'debug:1', resources: {requests: {cpu: 500m}}}]
  nodeSelector: {topology.kubernetes.io/zone: zone-a}
---
apiVersion: v1
kind: Pod
metadata: {name: brief, labels: {app: brief, version: v1}}
spec:
  containers: [{name: main, image: 'brief:1', resources: {requests: {cpu: 500m}}}]
  nodeSelector: {topology.kubernetes.io/zone: zone-a}
  tolerations: [{key: repair, operator: Exists, effect: NoExecute, tolerationSeconds: 1}]
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: taint-no-execute}
steps:
- taint: {nodes: [a1], taint: 'spot=true:NoSchedule'}
- taint: {nodes: [a1], taint: 'spot=true:NoSchedule-'}
- taint: {nodes: [a1], taint: 'repair=true:NoExecute'}
- taint: {nodes: [a1], taint: 'repair=true:NoExecute-'}
