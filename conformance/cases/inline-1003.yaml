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
  name: node-047
  labels: {kubernetes.io/hostname: node-047, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-c, topology.ebs.csi.aws.com/zone: zone-c}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-066
  labels: {kubernetes.io/hostname: node-066, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r3, topology.ebs.csi.aws.com/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-060
  labels: {kubernetes.io/hostname: node-060, disk: ssd, gen: '5', topology.kubernetes.io/zone: zone-a, rack: r3, topology.ebs.csi.aws.com/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-102
  labels: {kubernetes.io/hostname: node-102, disk: ssd, gen: '6', rack: r4}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 7910m, memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-758
  labels: {kubernetes.io/hostname: node-758, disk: hdd, gen: '4', topology.kubernetes.io/zone: zone-b, rack: r1, topology.ebs.csi.aws.com/zone: zone-b}
spec: {}
status:
  capacity: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: 7910m, memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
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
  name: node-047
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: 'kubernetes.io/cinder,kubernetes.io/aws-ebs,kubernetes.io/gce-pd,kubernetes.io/portworx-volume'}
spec:
  drivers:
  - {name: ebs.csi.aws.com, nodeID: node-047}
  - name: pd.csi.storage.gke.io
    nodeID: node-047
    allocatable: {count: 1}
  - name: pxd.portworx.com
    nodeID: node-047
    allocatable: {count: 2}
  - name: cinder.csi.openstack.org
    nodeID: node-047
    allocatable: {count: 3}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-066}
spec:
  drivers:
  - name: ebs.csi.aws.com
    nodeID: node-066
    allocatable: {count: 0}
  - name: pd.csi.storage.gke.io
    nodeID: node-066
    allocatable: {count: 2}
  - name: pxd.portworx.com
    nodeID: node-066
    allocatable: {count: 3}
  - name: cinder.csi.openstack.org
    nodeID: node-066
    allocatable: {count: 3}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-060}
spec:
  drivers:
  - name: ebs.csi.aws.com
    nodeID: node-060
    allocatable: {count: 0}
  - name: pd.csi.storage.gke.io
    nodeID: node-060
    allocatable: {count: 2}
  - name: pxd.portworx.com
    nodeID: node-060
    allocatable: {count: 1}
  - name: cinder.csi.openstack.org
    nodeID: node-060
    allocatable: {count: 1}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: node-102
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: 'kubernetes.io/aws-ebs,kubernetes.io/portworx-volume'}
spec:
  drivers:
  - name: ebs.csi.aws.com
    nodeID: node-102
    allocatable: {count: 3}
  - name: pd.csi.storage.gke.io
    nodeID: node-102
    allocatable: {count: 3}
  - name: pxd.portworx.com
    nodeID: node-102
    allocatable: {count: 0}
  - name: cinder.csi.openstack.org
    nodeID: node-102
    allocatable: {count: 2}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: node-758
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: 'kubernetes.io/gce-pd,kubernetes.io/cinder'}
spec:
  drivers:
  - name: ebs.csi.aws.com
    nodeID: node-758
    allocatable: {count: 3}
  - name: pd.csi.storage.gke.io
    nodeID: node-758
    allocatable: {count: 2}
  - {name: pxd.portworx.com, nodeID: node-758}
  - name: cinder.csi.openstack.org
    nodeID: node-758
    allocatable: {count: 3}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: left-on-node-758}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: ebs.csi.aws.com, volumeHandle: vol-3}
status: {phase: Released}
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: {name: left-on-node-758}
spec:
  attacher: ebs.csi.aws.com
  nodeName: node-758
  source: {persistentVolumeName: left-on-node-758}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 1e9}
  volumes:
  - name: v0
    cinder: {volumeID: cinder-3}
  nodeName: node-066
status: {phase: Running, startTime: '2025-03-09T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1e9}
  nodeName: node-066
status: {phase: Running, startTime: '2025-03-22T08:00:01Z'}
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
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 100m, memory: 1500Mi}
  volumes:
  - name: v0
    iscsi: {targetPortal: '192.0.2.1:3260', lun: 2, iqn: 'iqn.2001-04.com.example:d1', readOnly: true}
  - name: v1
    persistentVolumeClaim: {claimName: data-run-2}
  nodeName: node-047
status: {phase: Running, startTime: '2025-03-25T08:00:02Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-2
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-2
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: data-run-2
  labels: {topology.kubernetes.io/zone: zone-a}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-run-2}
  csi: {driver: ebs.csi.aws.com, volumeHandle: vol-5}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 1Gi}
  - name: c1
    image: tiny:1
    resources:
      limits: {cpu: 50m, memory: 200M}
  volumes:
  - name: v0
    gcePersistentDisk: {pdName: pd-3}
  nodeName: node-060
status: {phase: Running, startTime: '2025-03-19T08:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 1Gi}
  volumes:
  - name: v0
    gcePersistentDisk: {pdName: pd-3, readOnly: true}
  nodeName: node-047
status: {phase: Running, startTime: '2025-03-22T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 1500Mi}
  volumes:
  - name: v0
    iscsi: {targetPortal: '192.0.2.1:3260', lun: 1, iqn: 'iqn.2001-04.com.example:d2', readOnly: true}
  nodeName: node-066
status: {phase: Running, startTime: '2025-03-20T08:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 100m, memory: 1500Mi}
  volumes:
  - name: v0
    gcePersistentDisk: {pdName: pd-2, readOnly: true}
  nodeName: node-047
status: {phase: Running, startTime: '2025-03-12T08:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 200M}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 200M}
  volumes:
  - name: v0
    rbd:
      monitors: ['192.0.2.1:6789']
      image: image
      pool: rbd
      readOnly: true
  nodeName: node-047
status: {phase: Running, startTime: '2025-03-23T08:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  nodeName: node-758
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-8}
status: {phase: Running, startTime: '2025-03-02T08:00:08Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-8
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-8
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-run-8}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-run-8}
  csi: {driver: ebs.csi.aws.com, volumeHandle: vol-6}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-9
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 200M}
  volumes:
  - name: v0
    awsElasticBlockStore: {volumeID: vol-1}
  - name: v1
    iscsi: {targetPortal: '192.0.2.2:3260', lun: 3, iqn: 'iqn.2001-04.com.example:d1'}
  - name: v2
    persistentVolumeClaim: {claimName: data-run-9}
  nodeName: node-102
status: {phase: Running, startTime: '2025-03-23T08:00:09Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-9
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-9
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: data-run-9
  labels: {topology.kubernetes.io/zone: zone-b}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-run-9}
  awsElasticBlockStore: {volumeID: vol-4}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  volumes:
  - name: v0
    portworxVolume: {volumeID: px-2}
  - name: v1
    awsElasticBlockStore: {volumeID: 'aws://zone-a/vol-3', readOnly: true}
  - name: v2
    persistentVolumeClaim: {claimName: data-new-0-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-0-0
  namespace: lab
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
  claimRef: {namespace: lab, name: data-new-0-0}
  awsElasticBlockStore: {volumeID: vol-4}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  volumes:
  - name: v0
    rbd:
      monitors: ['192.0.2.1:6789', '192.0.2.2:6789']
      image: image
  - name: v1
    gcePersistentDisk: {pdName: pd-3, readOnly: true}
  - name: v2
    persistentVolumeClaim: {claimName: data-new-1-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-1-0
  namespace: lab
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-new-1-0
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-new-1-0}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: lab, name: data-new-1-0}
  gcePersistentDisk: {pdName: pd-1}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '0.25', memory: 0.5Gi}
  volumes:
  - name: v0
    rbd:
      monitors: ['192.0.2.1:6789', '192.0.2.2:6789']
      image: image
  - name: v1
    gcePersistentDisk: {pdName: pd-3, readOnly: true}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {memory: 1e9}
  volumes:
  - name: v0
    awsElasticBlockStore: {volumeID: vol-2, readOnly: true}
  - name: v1
    awsElasticBlockStore: {volumeID: vol-1, readOnly: true}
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
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 200M}
  volumes:
  - name: v0
    cinder: {volumeID: cinder-3}
  - name: v1
    awsElasticBlockStore: {volumeID: 'aws://zone-a/vol-2'}
  - name: v2
    persistentVolumeClaim: {claimName: data-new-3-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-3-0
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-new-3-0
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-new-3-0}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-new-3-0}
  awsElasticBlockStore: {volumeID: vol-1}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-3-1
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-new-3-1
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-new-3-1}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-new-3-1}
  gcePersistentDisk: {pdName: pd-4}
status: {phase: Bound}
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
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 200M}
  volumes:
  - name: v0
    cinder: {volumeID: cinder-3}
  - name: v1
    awsElasticBlockStore: {volumeID: 'aws://zone-a/vol-2'}
  - name: v2
    persistentVolumeClaim: {claimName: data-new-3-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {memory: 1Gi}
  - name: c1
    image: shop/api
    resources:
      limits: {cpu: '1', memory: 200M}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-4-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-4-0
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-new-4-0
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: data-new-4-0
  labels: {topology.kubernetes.io/zone: zone-b}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-new-4-0}
  awsElasticBlockStore: {volumeID: vol-6}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-4-3, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: in-tree
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {memory: 1Gi}
  - name: c1
    image: shop/api
    resources:
      limits: {cpu: '1', memory: 200M}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-2
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {memory: 1Gi}
  - name: c1
    image: shop/api
    resources:
      limits: {cpu: '1', memory: 200M}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-3
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {memory: 1Gi}
  - name: c1
    image: shop/api
    resources:
      limits: {cpu: '1', memory: 200M}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-4-3}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-5-0
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: '0.25', memory: 1500Mi}
  volumes:
  - name: v0
    gcePersistentDisk: {pdName: pd-3}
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
