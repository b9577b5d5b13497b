# Rarer defaults: disk volumes, the old serviceAccount field, pod resources and a selector taken from labels.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '16', memory: 16Gi, pods: '30'}, allocatable: {cpu: '16', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: runner}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: disks}
spec:
  replicas: 0
  selector: {matchLabels: {app: disks}}
  template:
    metadata: {labels: {app: disks, version: v1}}
    spec:
      containers: [{name: main, image: 'disks:1', resources: {requests: {cpu: 500m}}}]
      volumes:
      - name: iscsi
        iscsi: {targetPortal: 'disks.example.com:3260', iqn: 'iqn.2001-04.com.example:disk', lun: 0}
      - {name: rbd, rbd: {monitors: ['ceph.example.com:6789'], image: disk}}
      - {name: claim, persistentVolumeClaim: {claimName: absent, readOnly: false}}
      - name: ephemeral
        ephemeral:
          volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: alias}
spec:
  replicas: 1
  selector: {matchLabels: {app: alias}}
  template:
    metadata: {labels: {app: alias, version: v1}}
    spec:
      containers: [{name: main, image: 'alias:1', resources: {requests: {cpu: 500m}}}]
      serviceAccount: runner
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: pooled}
spec:
  replicas: 1
  selector: {matchLabels: {app: pooled}}
  template:
    metadata: {labels: {app: pooled, version: v1}}
    spec:
      containers: [{name: main, image: 'pooled:1', resources: {requests: {cpu: 500m}}}]
      resources: {limits: {cpu: 1.5, memory: 2048Mi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: explicit}
spec:
  replicas: 1
  selector: {matchLabels: {app: explicit}}
  template:
    metadata: {labels: {app: explicit, version: v1}}
    spec:
      containers:
      - {name: main, image: 'explicit:1', resources: {requests: {cpu: 500m}}, imagePullPolicy: IfNotPresent}
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      terminationGracePeriodSeconds: 30
      enableServiceLinks: true
      hostNetwork: false
---
apiVersion: v1
kind: ReplicationController
metadata: {name: legacy}
spec:
  template:
    metadata: {labels: {app: legacy, version: v1}}
    spec: {containers: [{name: main, image: 'legacy:1', resources: {requests: {cpu: 500m}}}]}
