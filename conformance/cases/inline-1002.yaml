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
  name: node-850
  labels: {kubernetes.io/hostname: node-850, disk: ssd, gen: '1', topology.kubernetes.io/zone: zone-b, topology.ebs.csi.aws.com/zone: zone-b}
spec: {}
status:
  capacity: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
  allocatable: {cpu: '4', memory: 16G, ephemeral-storage: '18242267924', pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-062
  labels: {kubernetes.io/hostname: node-062, disk: hdd, gen: '3', topology.kubernetes.io/zone: zone-c, rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, ephemeral-storage: 100Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-816
  labels: {kubernetes.io/hostname: node-816, disk: hdd, gen: '2', topology.kubernetes.io/zone: zone-c, rack: r1, topology.ebs.csi.aws.com/zone: zone-c}
spec: {}
status:
  capacity: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 31.5Gi, ephemeral-storage: 100Gi, pods: '110'}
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
  name: node-850
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: 'kubernetes.io/aws-ebs,kubernetes.io/portworx-volume,kubernetes.io/gce-pd'}
spec:
  drivers:
  - name: ebs.csi.aws.com
    nodeID: node-850
    allocatable: {count: 1}
  - {name: pd.csi.storage.gke.io, nodeID: node-850}
  - name: pxd.portworx.com
    nodeID: node-850
    allocatable: {count: 2}
  - name: cinder.csi.openstack.org
    nodeID: node-850
    allocatable: {count: 2}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: node-062
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: 'kubernetes.io/aws-ebs,kubernetes.io/cinder,kubernetes.io/gce-pd'}
spec:
  drivers:
  - {name: ebs.csi.aws.com, nodeID: node-062}
  - name: pd.csi.storage.gke.io
    nodeID: node-062
    allocatable: {count: 3}
  - name: pxd.portworx.com
    nodeID: node-062
    allocatable: {count: 1}
  - name: cinder.csi.openstack.org
    nodeID: node-062
    allocatable: {count: 1}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: left-on-node-062}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: ebs.csi.aws.com, volumeHandle: vol-3}
status: {phase: Released}
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: {name: left-on-node-062}
spec:
  attacher: ebs.csi.aws.com
  nodeName: node-062
  source: {persistentVolumeName: left-on-node-062}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: node-816
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: 'kubernetes.io/gce-pd,kubernetes.io/cinder,kubernetes.io/aws-ebs,kubernetes.io/portworx-volume'}
spec:
  drivers:
  - name: ebs.csi.aws.com
    nodeID: node-816
    allocatable: {count: 2}
  - name: pd.csi.storage.gke.io
    nodeID: node-816
    allocatable: {count: 1}
  - name: pxd.portworx.com
    nodeID: node-816
    allocatable: {count: 2}
  - name: cinder.csi.openstack.org
    nodeID: node-816
    allocatable: {count: 1}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: left-on-node-816}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  awsElasticBlockStore: {volumeID: vol-2}
status: {phase: Released}
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: {name: left-on-node-816}
spec:
  attacher: ebs.csi.aws.com
  nodeName: node-816
  source: {persistentVolumeName: left-on-node-816}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-0
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: '0.25', memory: 0.5Gi}
  volumes:
  - name: v0
    rbd:
      monitors: ['192.0.2.1:6789']
      image: image
      readOnly: true
  - name: v1
    gcePersistentDisk: {pdName: pd-1, readOnly: true}
  nodeName: node-816
status: {phase: Running, startTime: '2025-03-09T08:00:00Z'}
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
    image: shop/web:2
    resources:
      requests: {cpu: 1500m, memory: 0.5Gi}
  - name: c1
    image: shop/api
    resources:
      limits: {cpu: 100m, memory: 64Mi}
  volumes:
  - name: v0
    awsElasticBlockStore: {volumeID: 'aws://zone-a/vol-2'}
  - name: v1
    persistentVolumeClaim: {claimName: data-run-1}
  nodeName: node-850
status: {phase: Running, startTime: '2025-03-03T08:00:01Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-1
  namespace: lab
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-run-1
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-run-1}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: lab, name: data-run-1}
  gcePersistentDisk: {pdName: pd-5}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-2
  namespace: lab
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api:latest
    resources:
      requests: {cpu: 500m, memory: 0.5Gi}
  volumes:
  - name: v0
    rbd:
      monitors: ['192.0.2.1:6789', '192.0.2.2:6789']
      image: image
  - name: v1
    persistentVolumeClaim: {claimName: data-run-2}
  nodeName: node-816
status: {phase: Running, startTime: '2025-03-28T08:00:02Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-run-2
  namespace: lab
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
  claimRef: {namespace: lab, name: data-run-2}
  gcePersistentDisk: {pdName: pd-1}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: run-3
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 0.5Gi}
  nodeName: node-062
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data-run-3}
status: {phase: Running, startTime: '2025-03-12T08:00:03Z'}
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
metadata:
  name: data-run-3
  labels: {topology.kubernetes.io/zone: zone-a}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data-run-3}
  csi: {driver: ebs.csi.aws.com, volumeHandle: vol-4}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-0
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: 50m, memory: 1500Mi}
  volumes:
  - name: v0
    gcePersistentDisk: {pdName: pd-3, readOnly: true}
  - name: v1
    awsElasticBlockStore: {volumeID: vol-3, readOnly: true}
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
metadata:
  name: data-new-0-0
  labels: {topology.kubernetes.io/zone: zone-c}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: lab, name: data-new-0-0}
  awsElasticBlockStore: {volumeID: vol-3}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-0-2, namespace: lab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: in-tree
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-1
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: 50m, memory: 1500Mi}
  volumes:
  - name: v0
    gcePersistentDisk: {pdName: pd-3, readOnly: true}
  - name: v1
    awsElasticBlockStore: {volumeID: vol-3, readOnly: true}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-0-2
  namespace: lab
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: shop/web:2
    resources:
      limits: {cpu: 50m, memory: 1500Mi}
  volumes:
  - name: v0
    gcePersistentDisk: {pdName: pd-3, readOnly: true}
  - name: v1
    awsElasticBlockStore: {volumeID: vol-3, readOnly: true}
  - name: v2
    persistentVolumeClaim: {claimName: data-new-0-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-0
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  volumes:
  - name: v0
    iscsi: {targetPortal: '192.0.2.2:3260', lun: 1, iqn: 'iqn.2001-04.com.example:d2'}
  - name: v1
    rbd:
      monitors: ['192.0.2.2:6789', '192.0.2.1:6789']
      image: image
  schedulingGates:
  - {name: example.com/quota}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-1-2
  namespace: lab
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-new-1-2
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-new-1-2}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: lab, name: data-new-1-2}
  gcePersistentDisk: {pdName: pd-3}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-1-3
  namespace: lab
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: eager
  volumeName: data-new-1-3
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-new-1-3}
spec:
  storageClassName: eager
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: lab, name: data-new-1-3}
  csi: {driver: ebs.csi.aws.com, volumeHandle: vol-1}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-1
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  volumes:
  - name: v0
    iscsi: {targetPortal: '192.0.2.2:3260', lun: 1, iqn: 'iqn.2001-04.com.example:d2'}
  - name: v1
    rbd:
      monitors: ['192.0.2.2:6789', '192.0.2.1:6789']
      image: image
  schedulingGates:
  - {name: example.com/quota}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-2
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  volumes:
  - name: v0
    iscsi: {targetPortal: '192.0.2.2:3260', lun: 1, iqn: 'iqn.2001-04.com.example:d2'}
  - name: v1
    rbd:
      monitors: ['192.0.2.2:6789', '192.0.2.1:6789']
      image: image
  - name: v2
    persistentVolumeClaim: {claimName: data-new-1-2}
  schedulingGates:
  - {name: example.com/quota}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-1-3
  namespace: lab
  labels: {app: web, rev: r2}
spec:
  containers:
  - {name: c0, image: 'shop/web:2'}
  - name: c1
    image: reg.example:5000/ml:latest
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  volumes:
  - name: v0
    iscsi: {targetPortal: '192.0.2.2:3260', lun: 1, iqn: 'iqn.2001-04.com.example:d2'}
  - name: v1
    rbd:
      monitors: ['192.0.2.2:6789', '192.0.2.1:6789']
      image: image
  - name: v2
    persistentVolumeClaim: {claimName: data-new-1-3}
  schedulingGates:
  - {name: example.com/quota}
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
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 1500m}
  volumes:
  - name: v0
    iscsi: {targetPortal: '192.0.2.2:3260', lun: 3, iqn: 'iqn.2001-04.com.example:d2'}
  - name: v1
    persistentVolumeClaim: {claimName: data-new-2-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-2-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: in-tree
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-new-2-1, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  storageClassName: in-tree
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
    image: reg.example:5000/ml
    resources:
      limits: {cpu: 1500m}
  volumes:
  - name: v0
    iscsi: {targetPortal: '192.0.2.2:3260', lun: 3, iqn: 'iqn.2001-04.com.example:d2'}
  - name: v1
    persistentVolumeClaim: {claimName: data-new-2-1}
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
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 1e9}
  volumes:
  - name: v0
    csi: {driver: ebs.csi.aws.com}
  - name: v1
    awsElasticBlockStore: {volumeID: vol-2}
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
  csi: {driver: ebs.csi.aws.com, volumeHandle: vol-6}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-3-3
  namespace: shop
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
  claimRef: {namespace: shop, name: data-new-3-3}
  csi: {driver: ebs.csi.aws.com, volumeHandle: vol-1}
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
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 1e9}
  volumes:
  - name: v0
    csi: {driver: ebs.csi.aws.com}
  - name: v1
    awsElasticBlockStore: {volumeID: vol-2}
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
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 1e9}
  volumes:
  - name: v0
    csi: {driver: ebs.csi.aws.com}
  - name: v1
    awsElasticBlockStore: {volumeID: vol-2}
---
apiVersion: v1
kind: Pod
metadata:
  name: new-3-3
  namespace: shop
  labels: {app: api, rev: r2}
spec:
  containers:
  - name: c0
    image: shop/api
    resources:
      requests: {cpu: '1', memory: 1e9}
  volumes:
  - name: v0
    csi: {driver: ebs.csi.aws.com}
  - name: v1
    awsElasticBlockStore: {volumeID: vol-2}
  - name: v2
    persistentVolumeClaim: {claimName: data-new-3-3}
