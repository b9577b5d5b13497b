# DaemonSets update within maxUnavailable, whose percentage is rounded up, and stop there when stuck.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '2', memory: 16Gi, pods: '30'}, allocatable: {cpu: '2', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: a2, labels: {kubernetes.io/hostname: a2, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '2', memory: 16Gi, pods: '30'}, allocatable: {cpu: '2', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: a3, labels: {kubernetes.io/hostname: a3, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '2', memory: 16Gi, pods: '30'}, allocatable: {cpu: '2', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: a4, labels: {kubernetes.io/hostname: a4, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '2', memory: 16Gi, pods: '30'}, allocatable: {cpu: '2', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: a5, labels: {kubernetes.io/hostname: a5, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '2', memory: 16Gi, pods: '30'}, allocatable: {cpu: '2', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: one}
spec:
  selector: {matchLabels: {app: one}}
  template:
    metadata: {labels: {app: one, version: v1}}
    spec: {containers: [{name: main, image: 'one:1', resources: {requests: {cpu: 100m}}}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: percent}
spec:
  selector: {matchLabels: {app: percent}}
  updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 30%}}
  template:
    metadata: {labels: {app: percent, version: v1}}
    spec: {containers: [{name: main, image: 'percent:1', resources: {requests: {cpu: 100m}}}]}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: rollout-daemonset}
steps:
- apply:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: one}
    spec:
      selector: {matchLabels: {app: one}}
      template:
        metadata: {labels: {app: one, version: v2}}
        spec: {containers: [{name: main, image: 'one:2', resources: {requests: {cpu: 100m}}}]}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: percent}
    spec:
      selector: {matchLabels: {app: percent}}
      updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 30%}}
      template:
        metadata: {labels: {app: percent, version: v2}}
        spec: {containers: [{name: main, image: 'percent:2', resources: {requests: {cpu: 100m}}}]}
- patch:
    kind: DaemonSet
    name: percent
    merge:
      spec:
        template:
          metadata: {labels: {version: v3}}
          spec: {containers: [{name: main, resources: {requests: {cpu: '3'}}}]}
- patch:
    kind: DaemonSet
    name: percent
    merge:
      spec:
        template:
          metadata: {labels: {version: v4}}
          spec: {containers: [{name: main, image: 'percent:4', resources: {requests: {cpu: 200m}}}]}
