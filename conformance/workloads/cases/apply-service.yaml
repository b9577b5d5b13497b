# Default spreading follows a Service's selector, as it is and once changed.
apiVersion: v1
kind: Node
metadata:
  name: a1
  labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}
status:
  capacity: {cpu: '16', memory: 16Gi, pods: '30'}
  allocatable: {cpu: '16', memory: 16Gi, pods: '30'}
---
apiVersion: v1
kind: Node
metadata:
  name: b1
  labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: zone-b}
status:
  capacity: {cpu: '4', memory: 16Gi, pods: '30'}
  allocatable: {cpu: '4', memory: 16Gi, pods: '30'}
---
apiVersion: v1
kind: Service
metadata: {name: shop}
spec:
  selector: {team: shop}
  ports:
  - {port: 80}
---
apiVersion: v1
kind: Pod
metadata:
  name: one
  labels: {app: one, version: v1, team: shop}
spec:
  containers:
  - name: main
    image: one:1
    resources:
      requests: {cpu: 500m}
  nodeSelector: {topology.kubernetes.io/zone: zone-a}
---
apiVersion: v1
kind: Pod
metadata:
  name: two
  labels: {app: two, version: v1, team: shop}
spec:
  containers:
  - name: main
    image: two:1
    resources:
      requests: {cpu: 500m}
  nodeSelector: {topology.kubernetes.io/zone: zone-a}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: apply-service}
steps:
- apply:
  - apiVersion: v1
    kind: Service
    metadata: {name: shop}
    spec:
      selector: {team: shop}
      ports:
      - {port: 80}
- apply:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: three
      labels: {app: three, version: v1, team: shop}
    spec:
      containers:
      - name: main
        image: three:1
        resources:
          requests: {cpu: 500m}
- apply:
  - apiVersion: v1
    kind: Service
    metadata: {name: shop}
    spec:
      selector: {team: other}
      ports:
      - {port: 80}
- apply:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: four
      labels: {app: four, version: v1, team: shop}
    spec:
      containers:
      - name: main
        image: four:1
        resources:
          requests: {cpu: 500m}
