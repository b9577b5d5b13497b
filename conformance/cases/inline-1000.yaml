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
  name: node-709
  labels: {kubernetes.io/hostname: node-709, disk: ssd, gen: '4', topology.kubernetes.io/zone: zone-a, rack: r4, topology.ebs.csi.aws.com/zone: zone-a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-575
  labels: {kubernetes.io/hostname: node-575, disk: ssd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r1, topology.ebs.csi.aws.com/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-689
  labels: {kubernetes.io/hostname: node-689, disk: ssd, gen: '6', topology.kubernetes.io/zone: zone-b, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-090
  labels: {kubernetes.io/hostname: node-090, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r2, topology.ebs.csi.aws.com/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 7291996Ki, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: eager}
provisioner: ebs.csi.aws.com
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: in-tree}
provisioner: kubernetes.io/aws-ebs
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: node-709
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: 'kubernetes.io/gce-pd,kubernetes.io/cinder,kubernetes.io/portworx-volume'}
spec:
  drivers:
  - name: ebs.csi.aws.com
    nodeID: node-709
    allocatable: {count: 1}
  - name: pd.csi.storage.gke.io
    nodeID: node-709
    allocatable: {count: 3}
  - name: pxd.portworx.com
    nodeID: node-709
    allocatable: {count: 2}
  - name: cinder.csi.openstack.org
    nodeID: node-709
    allocatable: {count: 2}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-575}
spec:
  drivers:
  - name: ebs.csi.aws.com
    nodeID: node-575
    allocatable: {count: 1}
  - {name: pd.csi.storage.gke.io, nodeID: node-575}
  - name: pxd.portworx.com
    nodeID: node-575
    allocatable: {count: 1}
  - name: cinder.csi.openstack.org
    nodeID: node-575
    allocatable: {count: 2}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: node-090
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: kubernetes.io/portworx-volume}
spec:
  drivers:
  - name: ebs.csi.aws.com
    nodeID: node-090
    allocatable: {count: 0}
  - name: pd.csi.storage.gke.io
    nodeID: node-090
    allocatable: {count: 2}
  - name: pxd.portworx.com
    nodeID: node-090
    allocatable: {count: 1}
  - name: cinder.csi.openstack.org
    nodeID: node-090
    allocatable: {count: 2}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 64Mi}
  volumes:
  - name: v0
    awsElasticBlockStore: {volumeID: vol-3}
  - name: v1
    awsElasticBlockStore: {volumeID: 'aws://zone-a/vol-2', readOnly: true}
  nodeName: node-709
status: {phase: Running, startTime: '2025-03-13T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  volumes:
  - name: v0
    portworxVolume: {volumeID: px-2}
  - name: v1
    awsElasticBlockStore: {volumeID: vol-2}
  nodeName: node-090
status: {phase: Running, startTime: '2025-03-09T08:00:01Z'}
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
    image: shop/api:latest
    resources:
      limits: {cpu: 100m}
  nodeName: node-575
status: {phase: Running, startTime: '2025-03-08T08:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 1500Mi}
  volumes:
  - name: v0
    csi: {driver: ebs.csi.aws.com}
  nodeName: node-709
status: {phase: Running, startTime: '2025-03-08T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 333m, memory: 0.5Gi}
  - name: c1
    image: shop/api:latest
    resources:
      limits: {cpu: 100m, memory: 1e9}
  volumes:
  - name: v0
    iscsi: {targetPortal: '192.0.2.1:3260', lun: 2, iqn: 'iqn.2001-04.com.example:d2'}
  - name: v1
    persistentVolumeClaim: {claimName: data-run-4}
  nodeName: node-575
status: {phase: Running, startTime: '2025-03-15T08:00:04Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-4
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-4
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-run-4}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-run-4}
  csi: {driver: ebs.csi.aws.com, volumeHandle: vol-6}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  - name: c1
    image: shop/api:latest
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  volumes:
  - name: v0
    portworxVolume: {volumeID: px-2}
  - name: v1
    persistentVolumeClaim: {claimName: data-new-0-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-0-0
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-new-0-0
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-new-0-0}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-new-0-0}
  csi: {driver: ebs.csi.aws.com, volumeHandle: vol-3}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 200M}
  volumes:
  - name: v0
    portworxVolume: {volumeID: px-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 64Mi}
  volumes:
  - name: v0
    awsElasticBlockStore: {volumeID: 'aws://zone-a/vol-2', readOnly: true}
  - name: v1
    gcePersistentDisk: {pdName: pd-1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-2-2
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-new-2-2
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-new-2-2}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-new-2-2}
  csi: {driver: ebs.csi.aws.com, volumeHandle: vol-1}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-2-3
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-new-2-3
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: data-new-2-3
  labels: {topology.kubernetes.io/zone: zone-b}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-new-2-3}
  gcePersistentDisk: {pdName: pd-2}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-1
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 64Mi}
  volumes:
  - name: v0
    awsElasticBlockStore: {volumeID: 'aws://zone-a/vol-2', readOnly: true}
  - name: v1
    gcePersistentDisk: {pdName: pd-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-2
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 64Mi}
  volumes:
  - name: v0
    awsElasticBlockStore: {volumeID: 'aws://zone-a/vol-2', readOnly: true}
  - name: v1
    gcePersistentDisk: {pdName: pd-1}
  - name: v2
    persistentVolumeClaim: {claimName: data-new-2-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-3
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 64Mi}
  volumes:
  - name: v0
    awsElasticBlockStore: {volumeID: 'aws://zone-a/vol-2', readOnly: true}
  - name: v1
    gcePersistentDisk: {pdName: pd-1}
  - name: v2
    persistentVolumeClaim: {claimName: data-new-2-3}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m}
  volumes:
  - name: v0
    awsElasticBlockStore: {volumeID: 'aws://zone-a/vol-2'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-3-2
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-new-3-2
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-new-3-2}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-new-3-2}
  awsElasticBlockStore: {volumeID: vol-3}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m}
  volumes:
  - name: v0
    awsElasticBlockStore: {volumeID: 'aws://zone-a/vol-2'}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 1500m}
  volumes:
  - name: v0
    awsElasticBlockStore: {volumeID: 'aws://zone-a/vol-2'}
  - name: v1
    persistentVolumeClaim: {claimName: data-new-3-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      limits: {cpu: 1500m, memory: 0.5Gi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-4-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-4-0, namespace: lab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: in-tree
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 200M}
  volumes:
  - name: v0
    rbd:
      monitors: ['192.0.2.1:6789', '192.0.2.3:6789']
      image: image
      pool: fast
  - name: v1
    persistentVolumeClaim: {claimName: data-new-5-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-5-0, namespace: lab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: in-tree
