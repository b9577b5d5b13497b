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
  name: node-043
  labels: {kubernetes.io/hostname: node-043, disk: hdd, gen: '5', topology.kubernetes.io/zone: zone-c, rack: r3, topology.ebs.csi.aws.com/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 7291996Ki, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-272
  labels: {kubernetes.io/hostname: node-272, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-576
  labels: {kubernetes.io/hostname: node-576, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r2, topology.ebs.csi.aws.com/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-837
  labels: {kubernetes.io/hostname: node-837, disk: hdd, gen: '2', rack: r3}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-734
  labels: {kubernetes.io/hostname: node-734, disk: ssd, gen: '4', rack: r1}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-118
  labels: {kubernetes.io/hostname: node-118, disk: hdd, gen: '1', topology.kubernetes.io/zone: zone-a, rack: r3, topology.ebs.csi.aws.com/zone: zone-a}
spec: {}
status:
  capacity: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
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
  name: node-043
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: 'kubernetes.io/cinder,kubernetes.io/gce-pd,kubernetes.io/aws-ebs,kubernetes.io/portworx-volume'}
spec:
  drivers:
  - name: ebs.csi.aws.com
    nodeID: node-043
    allocatable: {count: 0}
  - name: pd.csi.storage.gke.io
    nodeID: node-043
    allocatable: {count: 0}
  - name: pxd.portworx.com
    nodeID: node-043
    allocatable: {count: 2}
  - name: cinder.csi.openstack.org
    nodeID: node-043
    allocatable: {count: 0}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-272}
spec:
  drivers:
  - name: ebs.csi.aws.com
    nodeID: node-272
    allocatable: {count: 1}
  - name: pd.csi.storage.gke.io
    nodeID: node-272
    allocatable: {count: 0}
  - name: pxd.portworx.com
    nodeID: node-272
    allocatable: {count: 1}
  - name: cinder.csi.openstack.org
    nodeID: node-272
    allocatable: {count: 1}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: left-on-node-272}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: ebs.csi.aws.com, volumeHandle: vol-1}
status: {phase: Released}
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: {name: left-on-node-272}
spec:
  attacher: ebs.csi.aws.com
  nodeName: node-272
  source: {persistentVolumeName: left-on-node-272}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-576}
spec:
  drivers:
  - name: ebs.csi.aws.com
    nodeID: node-576
    allocatable: {count: 0}
  - {name: pd.csi.storage.gke.io, nodeID: node-576}
  - name: pxd.portworx.com
    nodeID: node-576
    allocatable: {count: 3}
  - name: cinder.csi.openstack.org
    nodeID: node-576
    allocatable: {count: 3}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: node-837
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: 'kubernetes.io/portworx-volume,kubernetes.io/gce-pd'}
spec:
  drivers:
  - name: ebs.csi.aws.com
    nodeID: node-837
    allocatable: {count: 1}
  - name: pd.csi.storage.gke.io
    nodeID: node-837
    allocatable: {count: 1}
  - name: pxd.portworx.com
    nodeID: node-837
    allocatable: {count: 2}
  - {name: cinder.csi.openstack.org, nodeID: node-837}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: left-on-node-837}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: ebs.csi.aws.com, volumeHandle: vol-1}
status: {phase: Released}
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: {name: left-on-node-837}
spec:
  attacher: ebs.csi.aws.com
  nodeName: node-837
  source: {persistentVolumeName: left-on-node-837}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-734}
spec:
  drivers:
  - name: ebs.csi.aws.com
    nodeID: node-734
    allocatable: {count: 0}
  - name: pd.csi.storage.gke.io
    nodeID: node-734
    allocatable: {count: 3}
  - name: pxd.portworx.com
    nodeID: node-734
    allocatable: {count: 2}
  - name: cinder.csi.openstack.org
    nodeID: node-734
    allocatable: {count: 1}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: left-on-node-734}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: ebs.csi.aws.com, volumeHandle: vol-5}
status: {phase: Released}
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: {name: left-on-node-734}
spec:
  attacher: ebs.csi.aws.com
  nodeName: node-734
  source: {persistentVolumeName: left-on-node-734}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: node-118
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: 'kubernetes.io/aws-ebs,kubernetes.io/portworx-volume,kubernetes.io/cinder,kubernetes.io/gce-pd'}
spec:
  drivers:
  - name: ebs.csi.aws.com
    nodeID: node-118
    allocatable: {count: 1}
  - name: pd.csi.storage.gke.io
    nodeID: node-118
    allocatable: {count: 3}
  - name: pxd.portworx.com
    nodeID: node-118
    allocatable: {count: 2}
  - {name: cinder.csi.openstack.org, nodeID: node-118}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: left-on-node-118}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  awsElasticBlockStore: {volumeID: vol-3}
status: {phase: Released}
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: {name: left-on-node-118}
spec:
  attacher: ebs.csi.aws.com
  nodeName: node-118
  source: {persistentVolumeName: left-on-node-118}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  volumes:
  - name: v0
    iscsi: {targetPortal: '192.0.2.1:3260', lun: 3, iqn: 'iqn.2001-04.com.example:d1', readOnly: true}
  nodeName: node-043
status: {phase: Running, startTime: '2025-03-25T08:00:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-1
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 50m, memory: 0.5Gi}
  nodeName: node-272
status: {phase: Running, startTime: '2025-03-16T08:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  nodeName: node-837
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-2}
status: {phase: Running, startTime: '2025-03-03T08:00:02Z'}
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
metadata: {name: data-run-2}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-run-2}
  csi: {driver: ebs.csi.aws.com, volumeHandle: vol-3}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 1e9}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 100m, memory: 0.5Gi}
  volumes:
  - name: v0
    csi: {driver: ebs.csi.aws.com}
  - name: v1
    persistentVolumeClaim: {claimName: data-run-3}
  nodeName: node-734
status: {phase: Running, startTime: '2025-03-25T08:00:03Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-3
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-3
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-run-3}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-run-3}
  awsElasticBlockStore: {volumeID: vol-5}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-4
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '0.25', memory: 64Mi}
  volumes:
  - name: v0
    gcePersistentDisk: {pdName: pd-1}
  - name: v1
    iscsi: {targetPortal: '192.0.2.2:3260', lun: 2, iqn: 'iqn.2001-04.com.example:d1'}
  nodeName: node-837
status: {phase: Running, startTime: '2025-03-12T08:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-5
  namespace: lab
  labels: {app: api, rev: r1}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  volumes:
  - name: v0
    portworxVolume: {volumeID: px-1}
  - name: v1
    awsElasticBlockStore: {volumeID: 'aws://zone-a/vol-1', readOnly: true}
  - name: v2
    persistentVolumeClaim: {claimName: data-run-5}
  nodeName: node-043
status: {phase: Running, startTime: '2025-03-11T08:00:05Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-5
  namespace: lab
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-5
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-run-5}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: lab, name: data-run-5}
  gcePersistentDisk: {pdName: pd-4}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-6
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 200M}
  volumes:
  - name: v0
    rbd:
      monitors: ['192.0.2.2:6789', '192.0.2.1:6789']
      image: image
      readOnly: true
  - name: v1
    persistentVolumeClaim: {claimName: data-run-6}
  nodeName: node-272
status: {phase: Running, startTime: '2025-03-02T08:00:06Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-6
  namespace: lab
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-6
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: data-run-6
  labels: {topology.kubernetes.io/zone: zone-a}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: lab, name: data-run-6}
  gcePersistentDisk: {pdName: pd-3}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-7
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '0.25', memory: 1500Mi}
  volumes:
  - name: v0
    gcePersistentDisk: {pdName: pd-3}
  - name: v1
    gcePersistentDisk: {pdName: pd-1}
  - name: v2
    persistentVolumeClaim: {claimName: data-run-7}
  nodeName: node-118
status: {phase: Running, startTime: '2025-03-22T08:00:07Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-7
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-7
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-run-7}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-run-7}
  awsElasticBlockStore: {volumeID: vol-1}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-8
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      requests: {cpu: 500m, memory: 1Gi}
  nodeName: node-272
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-8}
status: {phase: Running, startTime: '2025-03-19T08:00:08Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-8
  namespace: lab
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
  claimRef: {namespace: lab, name: data-run-8}
  awsElasticBlockStore: {volumeID: vol-4}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-9
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 500m, memory: 1500Mi}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  nodeName: node-272
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-9}
status: {phase: Running, startTime: '2025-03-09T08:00:09Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-9
  namespace: lab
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
metadata: {name: data-run-9}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: lab, name: data-run-9}
  awsElasticBlockStore: {volumeID: vol-1}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-10
  namespace: shop
  labels: {app: api, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  - {name: c1, image: 'shop/web:2'}
  nodeName: node-043
status: {phase: Succeeded, startTime: '2025-03-25T08:00:10Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-11
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m}
  volumes:
  - name: v0
    rbd:
      monitors: ['192.0.2.3:6789', '192.0.2.2:6789']
      image: image
      pool: rbd
      readOnly: true
  - name: v1
    persistentVolumeClaim: {claimName: data-run-11}
  nodeName: node-118
status: {phase: Running, startTime: '2025-03-02T08:00:11Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-11
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-11
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: data-run-11
  labels: {topology.kubernetes.io/zone: zone-a}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-run-11}
  awsElasticBlockStore: {volumeID: vol-3}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-12
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 64Mi}
  volumes:
  - name: v0
    awsElasticBlockStore: {volumeID: vol-3}
  nodeName: node-734
status: {phase: Running, startTime: '2025-03-13T08:00:12Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-13
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml
    resources:
      requests: {cpu: 100m, memory: 200M}
  volumes:
  - name: v0
    rbd:
      monitors: ['192.0.2.3:6789', '192.0.2.1:6789']
      image: image
      pool: rbd
      readOnly: true
  nodeName: node-118
status: {phase: Running, startTime: '2025-03-10T08:00:13Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-14
  namespace: lab
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 1500m, memory: 1e9}
  volumes:
  - name: v0
    rbd:
      monitors: ['192.0.2.1:6789', '192.0.2.3:6789']
      image: image
  - name: v1
    csi: {driver: ebs.csi.aws.com}
  nodeName: node-272
status: {phase: Running, startTime: '2025-03-12T08:00:14Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-15
  namespace: lab
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: 50m}
  - name: c1
    image: shop/web:2
    resources:
      requests: {cpu: '1', memory: 1Gi}
  nodeName: node-837
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-15}
status: {phase: Running, startTime: '2025-03-27T08:00:15Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-15
  namespace: lab
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-15
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-run-15}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: lab, name: data-run-15}
  gcePersistentDisk: {pdName: pd-1}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-16
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      limits: {cpu: 50m, memory: 1500Mi}
  volumes:
  - name: v0
    gcePersistentDisk: {pdName: pd-3}
  - name: v1
    portworxVolume: {volumeID: px-2}
  nodeName: node-837
status: {phase: Running, startTime: '2025-03-09T08:00:16Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-17
  namespace: shop
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: '1', memory: 1Gi}
  - {name: c1, image: shop/api}
  volumes:
  - name: v0
    portworxVolume: {volumeID: px-3}
  nodeName: node-837
status: {phase: Running, startTime: '2025-03-16T08:00:17Z'}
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
    image: shop/api
    resources:
      limits: {cpu: '0.25', memory: 200M}
  volumes:
  - name: v0
    awsElasticBlockStore: {volumeID: vol-3, readOnly: true}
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
  awsElasticBlockStore: {volumeID: vol-1}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-0-1
  namespace: shop
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-new-0-1
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-new-0-1}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-new-0-1}
  awsElasticBlockStore: {volumeID: vol-3}
status: {phase: Bound}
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
    image: shop/api
    resources:
      limits: {cpu: '0.25', memory: 200M}
  volumes:
  - name: v0
    awsElasticBlockStore: {volumeID: vol-3, readOnly: true}
  - name: v1
    persistentVolumeClaim: {claimName: data-new-0-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/api:latest'}
  volumes:
  - name: v0
    rbd:
      monitors: ['192.0.2.2:6789', '192.0.2.1:6789']
      image: image
      pool: fast
      readOnly: true
  - name: v1
    persistentVolumeClaim: {claimName: data-new-1-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-1-0
  namespace: shop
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
metadata:
  name: data-new-1-0
  labels: {topology.kubernetes.io/zone: zone-a}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-new-1-0}
  csi: {driver: ebs.csi.aws.com, volumeHandle: vol-2}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-2-0
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: tiny:1
    resources:
      requests: {cpu: 50m, memory: 200M}
  volumes:
  - name: v0
    iscsi: {targetPortal: '192.0.2.1:3260', lun: 2, iqn: 'iqn.2001-04.com.example:d2', readOnly: true}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-0
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  volumes:
  - name: v0
    gcePersistentDisk: {pdName: pd-2, readOnly: true}
  - name: v1
    iscsi: {targetPortal: '192.0.2.2:3260', lun: 3, iqn: 'iqn.2001-04.com.example:d2', readOnly: true}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-3-2, namespace: lab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: in-tree
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-3-3
  namespace: lab
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-new-3-3
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-new-3-3}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: lab, name: data-new-3-3}
  awsElasticBlockStore: {volumeID: vol-1}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-1
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  volumes:
  - name: v0
    gcePersistentDisk: {pdName: pd-2, readOnly: true}
  - name: v1
    iscsi: {targetPortal: '192.0.2.2:3260', lun: 3, iqn: 'iqn.2001-04.com.example:d2', readOnly: true}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-2
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  volumes:
  - name: v0
    gcePersistentDisk: {pdName: pd-2, readOnly: true}
  - name: v1
    iscsi: {targetPortal: '192.0.2.2:3260', lun: 3, iqn: 'iqn.2001-04.com.example:d2', readOnly: true}
  - name: v2
    persistentVolumeClaim: {claimName: data-new-3-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-3
  namespace: lab
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 333m, memory: 1500Mi}
  volumes:
  - name: v0
    gcePersistentDisk: {pdName: pd-2, readOnly: true}
  - name: v1
    iscsi: {targetPortal: '192.0.2.2:3260', lun: 3, iqn: 'iqn.2001-04.com.example:d2', readOnly: true}
  - name: v2
    persistentVolumeClaim: {claimName: data-new-3-3}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-0
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 1e9}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-4-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-4-0
  namespace: lab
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
metadata: {name: data-new-4-0}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: lab, name: data-new-4-0}
  csi: {driver: ebs.csi.aws.com, volumeHandle: vol-4}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-4-1
  namespace: lab
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-new-4-1
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-new-4-1}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: lab, name: data-new-4-1}
  gcePersistentDisk: {pdName: pd-1}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-4-1
  namespace: lab
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 50m, memory: 1e9}
  - name: c1
    image: shop/api
    resources:
      requests: {cpu: 500m, memory: 64Mi}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-new-4-1}
