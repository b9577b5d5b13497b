# A lost zone is an outage for what ran only there, and its DaemonSet and bare pods do not come back.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: a2, labels: {kubernetes.io/hostname: a2, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '30'}, allocatable: {cpu: '8', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: c1, labels: {kubernetes.io/hostname: c1, topology.kubernetes.io/zone: zone-c}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '30'}, allocatable: {cpu: '8', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: dns}
spec:
  replicas: 2
  selector: {matchLabels: {app: dns}}
  template:
    metadata: {labels: {app: dns, version: v1}}
    spec:
      containers: [{name: main, image: 'dns:1', resources: {requests: {cpu: 100m}}}]
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference: {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-a]}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 6
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, version: v1}}
    spec:
      containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
        labelSelector: {matchLabels: {app: web}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: quorum}
spec:
  replicas: 3
  selector: {matchLabels: {app: quorum}}
  template:
    metadata: {labels: {app: quorum, version: v1}}
    spec:
      containers: [{name: main, image: 'quorum:1', resources: {requests: {cpu: 500m}}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: quorum}}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 2
  selector: {matchLabels: {app: db}}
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
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: dns}
spec: {selector: {matchLabels: {app: dns}}, maxUnavailable: 0}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: fail-zone}
steps:
- fail: {selector: topology.kubernetes.io/zone=zone-a}
