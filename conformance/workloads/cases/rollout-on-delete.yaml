# With OnDelete, only a pod that is deleted or new gets the new template.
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
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 2
  selector: {matchLabels: {app: db}}
  updateStrategy: {type: OnDelete}
  template:
    metadata: {labels: {app: db, version: v1}}
    spec:
      containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 500m}}}]
      nodeSelector: {topology.kubernetes.io/zone: zone-a}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: logs}
spec:
  selector: {matchLabels: {app: logs}}
  updateStrategy: {type: OnDelete}
  template:
    metadata: {labels: {app: logs, version: v1}}
    spec: {containers: [{name: main, image: 'logs:1', resources: {requests: {cpu: 100m}}}]}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: rollout-on-delete}
steps:
- apply:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      updateStrategy: {type: OnDelete}
      template:
        metadata: {labels: {app: db, version: v2}}
        spec:
          containers: [{name: main, image: 'db:2', resources: {requests: {cpu: 500m}}}]
          nodeSelector: {topology.kubernetes.io/zone: zone-a}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      selector: {matchLabels: {app: logs}}
      updateStrategy: {type: OnDelete}
      template:
        metadata: {labels: {app: logs, version: v2}}
        spec: {containers: [{name: main, image: 'logs:2', resources: {requests: {cpu: 100m}}}]}
- delete: {kind: Pod, name: db-0}
- addNodes: {like: b1, count: 1}
