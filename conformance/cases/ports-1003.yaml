apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {team: retail}
---
apiVersion: v1
kind: Namespace
metadata:
  name: lab
  labels: {team: research}
---
apiVersion: v1
kind: Node
metadata:
  name: node-488
  labels: {kubernetes.io/hostname: node-488, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-c, rack: r3}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-790
  labels: {kubernetes.io/hostname: node-790, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-a, rack: r1}
spec: {}
status:
  capacity: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-934
  labels: {kubernetes.io/hostname: node-934, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 200M}
    ports:
    - {containerPort: 443, protocol: TCP, hostPort: 443, hostIP: 127.0.0.2}
  nodeName: node-934
status: {phase: Running, startTime: '2025-03-10T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      limits: {cpu: 50m, memory: 1Gi}
  hostNetwork: true
  nodeName: node-934
status: {phase: Running, startTime: '2025-03-05T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 1e9}
    ports:
    - {containerPort: 443, protocol: UDP}
  hostNetwork: true
  nodeName: node-934
status: {phase: Running, startTime: '2025-03-14T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  - name: c1
    image: tiny:1
    resources:
      requests: {cpu: 1500m, memory: 64Mi}
    ports:
    - {containerPort: 80, protocol: UDP, hostPort: 80, hostIP: 127.0.0.1}
  nodeName: node-488
status: {phase: Running, startTime: '2025-03-13T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: '0.25', memory: 64Mi}
    ports:
    - {containerPort: 443, protocol: TCP}
  hostNetwork: true
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: '0.25', memory: 64Mi}
    ports:
    - {containerPort: 443, protocol: TCP}
  hostNetwork: true
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      limits: {cpu: '0.25', memory: 64Mi}
    ports:
    - {containerPort: 443, protocol: TCP}
  hostNetwork: true
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 200M}
    ports:
    - {containerPort: 80, protocol: UDP}
  hostNetwork: true
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 200M}
    ports:
    - {containerPort: 80, protocol: UDP}
  hostNetwork: true
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 200M}
    ports:
    - {containerPort: 80, protocol: UDP}
  hostNetwork: true
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-3
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 500m, memory: 200M}
    ports:
    - {containerPort: 80, protocol: UDP}
  hostNetwork: true
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 1500Mi}
    ports:
    - {containerPort: 443, protocol: UDP, hostPort: 443, hostIP: 127.0.0.2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1e9}
    ports:
    - {containerPort: 80, protocol: UDP}
  hostNetwork: true
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1e9}
    ports:
    - {containerPort: 80, protocol: UDP}
  hostNetwork: true
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 1500Mi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1e9}
    ports:
    - {containerPort: 80, protocol: UDP}
  hostNetwork: true
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    ports:
    - {containerPort: 80, protocol: UDP, hostPort: 80}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    ports:
    - {containerPort: 80, protocol: UDP, hostPort: 80}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    ports:
    - {containerPort: 80, protocol: UDP, hostPort: 80}
