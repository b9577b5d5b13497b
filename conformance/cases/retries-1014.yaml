apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: Namespace
metadata: {name: lab}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: resident}
value: 1000
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: first}
value: 200
preemptionPolicy: Never
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: second}
value: 100
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: eager}
provisioner: disk.example.com
---
apiVersion: v1
kind: Node
metadata:
  name: node-1
  labels: {kubernetes.io/hostname: node-1, topology.kubernetes.io/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
  labels: {kubernetes.io/hostname: node-2, topology.kubernetes.io/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-3
  labels: {kubernetes.io/hostname: node-3, topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Pod
metadata:
  name: bystander
  namespace: shop
  labels: {app: other}
spec:
  nodeName: node-2
  priorityClassName: resident
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  name: leaver
  namespace: shop
  labels: {app: other}
spec:
  nodeName: node-2
  priorityClassName: resident
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  name: first
  namespace: shop
  labels: {app: first}
spec:
  priorityClassName: first
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: first-friend}
        topologyKey: kubernetes.io/hostname
---
apiVersion: v1
kind: Pod
metadata:
  name: first-stranger
  namespace: shop
  labels: {app: other}
spec:
  nodeName: node-1
  priorityClassName: resident
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  name: second
  namespace: shop
  labels: {app: second}
spec:
  priorityClassName: second
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: second-rival}
        topologyKey: kubernetes.io/hostname
---
apiVersion: v1
kind: Pod
metadata:
  name: second-on-node-1
  namespace: shop
  labels: {app: second-rival}
spec:
  nodeName: node-1
  priorityClassName: resident
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  name: second-on-node-2
  namespace: shop
  labels: {app: second-rival}
spec:
  nodeName: node-2
  priorityClassName: resident
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  name: second-on-node-3
  namespace: shop
  labels: {app: second-rival}
spec:
  nodeName: node-3
  priorityClassName: resident
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  name: second-spare
  namespace: shop
  labels: {app: second-rival}
spec:
  nodeName: node-2
  priorityClassName: resident
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m}
status: {phase: Running}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: retries}
steps:
- label:
    nodes: [node-2]
    labels: {rack: r1}
- patch:
    kind: Pod
    name: bystander
    namespace: shop
    merge:
      metadata:
        labels: {rev: r2}
- apply:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: newcomer
      namespace: shop
      labels: {app: other}
    spec:
      nodeName: node-3
      priorityClassName: resident
      containers:
      - name: c0
        image: tiny:1
        resources:
          requests: {cpu: 50m}
    status: {phase: Running}
- patch:
    kind: Pod
    name: first-stranger
    namespace: shop
    merge:
      metadata:
        labels: {app: another}
- label:
    nodes: [node-2]
    labels: {topology.kubernetes.io/zone: zone-d}
- patch:
    kind: Pod
    name: second-on-node-1
    namespace: shop
    merge:
      metadata:
        labels: {rev: r2}
- apply:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: first-abroad
      namespace: lab
      labels: {app: first-friend}
    spec:
      nodeName: node-1
      priorityClassName: resident
      containers:
      - name: c0
        image: tiny:1
        resources:
          requests: {cpu: 50m}
    status: {phase: Running}
- delete: {kind: Pod, name: second-spare, namespace: shop}
- apply:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: second-late
      namespace: shop
      labels: {app: second-rival}
    spec:
      nodeName: node-1
      priorityClassName: resident
      containers:
      - name: c0
        image: tiny:1
        resources:
          requests: {cpu: 50m}
    status: {phase: Running}
- delete: {kind: Pod, name: leaver, namespace: shop}
- addNodes: {count: 1, like: node-2}
- delete: {kind: Pod, name: second-on-node-2, namespace: shop}
- patch:
    kind: Pod
    name: first-stranger
    namespace: shop
    merge:
      metadata:
        labels: {app: first-friend}
