# Which nodes get a DaemonSet pod, by selector, affinity, taint, host network and cordon.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a, disk: ssd}}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: a2, labels: {kubernetes.io/hostname: a2, topology.kubernetes.io/zone: zone-a}}
spec: {taints: [{key: dedicated, effect: NoSchedule}]}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b, disk: ssd}}
spec: {unschedulable: true}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: b2, labels: {kubernetes.io/hostname: b2, topology.kubernetes.io/zone: zone-b}}
spec: {taints: [{key: spot, effect: PreferNoSchedule}]}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: c1, labels: {kubernetes.io/hostname: c1, topology.kubernetes.io/zone: zone-c}}
spec: {taints: [{key: node.kubernetes.io/network-unavailable, effect: NoSchedule}]}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: c2, labels: {kubernetes.io/hostname: c2, topology.kubernetes.io/zone: zone-c}}
spec: {taints: [{key: node.kubernetes.io/disk-pressure, effect: NoSchedule}]}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: c3, labels: {kubernetes.io/hostname: c3, topology.kubernetes.io/zone: zone-c}}
spec: {taints: [{key: evict, effect: NoExecute}]}
status: {capacity: {cpu: '4', memory: 16Gi, pods: '30'}, allocatable: {cpu: '4', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: plain}
spec:
  selector: {matchLabels: {app: plain}}
  template:
    metadata: {labels: {app: plain, version: v1}}
    spec: {containers: [{name: main, image: 'plain:1', resources: {requests: {cpu: 100m}}}]}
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
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: zonal}
spec:
  selector: {matchLabels: {app: zonal}}
  template:
    metadata: {labels: {app: zonal, version: v1}}
    spec:
      containers: [{name: main, image: 'zonal:1', resources: {requests: {cpu: 100m}}}]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-c]}]
            - matchExpressions: [{key: disk, operator: In, values: [ssd]}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: tolerant}
spec:
  selector: {matchLabels: {app: tolerant}}
  template:
    metadata: {labels: {app: tolerant, version: v1}}
    spec:
      containers: [{name: main, image: 'tolerant:1', resources: {requests: {cpu: 100m}}}]
      tolerations: [{operator: Exists}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: dedicated}
spec:
  selector: {matchLabels: {app: dedicated}}
  template:
    metadata: {labels: {app: dedicated, version: v1}}
    spec:
      containers: [{name: main, image: 'dedicated:1', resources: {requests: {cpu: 100m}}}]
      tolerations:
      - {key: dedicated, operator: Exists}
      - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 60}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: network}
spec:
  selector: {matchLabels: {app: network}}
  template:
    metadata: {labels: {app: network, version: v1}}
    spec:
      containers:
      - {name: main, image: 'network:1', resources: {requests: {cpu: 100m}}, ports: [{containerPort: 9100}]}
      hostNetwork: true
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: preferring}
spec:
  selector: {matchLabels: {app: preferring}}
  template:
    metadata: {labels: {app: preferring, version: v1}}
    spec:
      containers: [{name: main, image: 'preferring:1', resources: {requests: {cpu: 100m}}}]
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference: {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-a]}]}
