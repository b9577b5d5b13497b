# Templates full of fields that the API server defaults or rewrites.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '16', memory: 16Gi, pods: '30'}, allocatable: {cpu: '16', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: runner}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: zonal}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: a1}
spec: {drivers: [{name: disk.example.com, nodeID: a1, topologyKeys: [topology.kubernetes.io/zone]}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, version: v1}, annotations: {}, creationTimestamp: null}
    spec:
      serviceAccountName: runner
      securityContext: {}
      nodeSelector: {}
      tolerations: []
      affinity: null
      imagePullSecrets: []
      initContainers:
      - {name: setup, image: setup, resources: {limits: {cpu: 0.25, memory: 0.5Gi}}}
      - {name: sidecar, image: 'sidecar:latest', restartPolicy: Always, resources: {}, args: [], env: null}
      containers:
      - name: main
        image: main:1
        ports: [{containerPort: 8080, name: http}, {containerPort: 53, protocol: UDP}]
        resources:
          requests: {cpu: 0.5, memory: 1024Mi, ephemeral-storage: 0}
          limits: {cpu: 1000m, memory: 2e9}
        livenessProbe: {httpGet: {port: http}, initialDelaySeconds: 0}
        readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 5}
        startupProbe: {grpc: {port: 8080}}
        lifecycle: {postStart: {httpGet: {port: 8080}}, preStop: {sleep: {seconds: 5}}}
        stdin: false
        securityContext: {privileged: false, capabilities: {drop: [ALL], add: []}}
        env:
        - {name: EMPTY, value: ''}
        - {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
        - {name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
        - {name: MEMORY, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1024Ki}}}
        - {name: MODE, valueFrom: {configMapKeyRef: {name: settings, key: mode}}}
        envFrom: [{configMapRef: {name: settings}, prefix: ''}]
        volumeMounts: [{name: scratch, mountPath: /scratch, readOnly: false}]
      - name: helper
        image: helper
        resources: {requests: {cpu: 0.0001}}
        livenessProbe: {exec: {command: ['true']}}
        lifecycle: {preStop: {exec: {command: ['true']}}}
      volumes:
      - {name: scratch, emptyDir: {}}
      - name: implied
      - {name: memory, emptyDir: {medium: Memory, sizeLimit: 1024Mi}}
      - {name: settings, configMap: {name: settings, items: [{key: mode, path: mode}]}}
      - {name: keys, secret: {secretName: keys}}
      - {name: host, hostPath: {path: /var/log}}
      - {name: share, nfs: {server: files.example.com, path: /share, readOnly: false}}
      - {name: driver, csi: {driver: keys.example.com, volumeAttributes: {}}}
      - name: facts
        downwardAPI:
          items:
          - {path: labels, fieldRef: {fieldPath: metadata.labels}}
          - {path: cpu, resourceFieldRef: {containerName: main, resource: requests.cpu}}
      - name: projected
        projected:
          sources:
          - serviceAccountToken: {path: token}
          - configMap: {name: settings}
          - secret: {name: keys}
          - downwardAPI: {items: [{path: name, fieldRef: {fieldPath: metadata.name}}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 1
  selector: {matchLabels: {app: db}}
  volumeClaimTemplates:
  - metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce], storageClassName: zonal, resources: {requests: {storage: 1Gi}}}
  template:
    metadata: {labels: {app: db, version: v1}, annotations: {}, creationTimestamp: null}
    spec:
      serviceAccountName: runner
      securityContext: {}
      nodeSelector: {}
      tolerations: []
      affinity: null
      imagePullSecrets: []
      initContainers:
      - {name: setup, image: setup, resources: {limits: {cpu: 0.25, memory: 0.5Gi}}}
      - {name: sidecar, image: 'sidecar:latest', restartPolicy: Always, resources: {}, args: [], env: null}
      containers:
      - name: main
        image: main:1
        ports: [{containerPort: 8080, name: http}, {containerPort: 53, protocol: UDP}]
        resources:
          requests: {cpu: 0.5, memory: 1024Mi, ephemeral-storage: 0}
          limits: {cpu: 1000m, memory: 2e9}
        livenessProbe: {httpGet: {port: http}, initialDelaySeconds: 0}
        readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 5}
        startupProbe: {grpc: {port: 8080}}
        lifecycle: {postStart: {httpGet: {port: 8080}}, preStop: {sleep: {seconds: 5}}}
        stdin: false
        securityContext: {privileged: false, capabilities: {drop: [ALL], add: []}}
        env:
        - {name: EMPTY, value: ''}
        - {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
        - {name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
        - {name: MEMORY, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1024Ki}}}
        - {name: MODE, valueFrom: {configMapKeyRef: {name: settings, key: mode}}}
        envFrom: [{configMapRef: {name: settings}, prefix: ''}]
        volumeMounts: [{name: scratch, mountPath: /scratch, readOnly: false}]
      - name: helper
        image: helper
        resources: {requests: {cpu: 0.0001}}
        livenessProbe: {exec: {command: ['true']}}
        lifecycle: {preStop: {exec: {command: ['true']}}}
      volumes:
      - {name: scratch, emptyDir: {}}
      - name: implied
      - {name: memory, emptyDir: {medium: Memory, sizeLimit: 1024Mi}}
      - {name: settings, configMap: {name: settings, items: [{key: mode, path: mode}]}}
      - {name: keys, secret: {secretName: keys}}
      - {name: host, hostPath: {path: /var/log}}
      - {name: share, nfs: {server: files.example.com, path: /share, readOnly: false}}
      - {name: driver, csi: {driver: keys.example.com, volumeAttributes: {}}}
      - name: facts
        downwardAPI:
          items:
          - {path: labels, fieldRef: {fieldPath: metadata.labels}}
          - {path: cpu, resourceFieldRef: {containerName: main, resource: requests.cpu}}
      - name: projected
        projected:
          sources:
          - serviceAccountToken: {path: token}
          - configMap: {name: settings}
          - secret: {name: keys}
          - downwardAPI: {items: [{path: name, fieldRef: {fieldPath: metadata.name}}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: logs}
spec:
  selector: {matchLabels: {app: logs}}
  template:
    metadata: {labels: {app: logs, version: v1}, annotations: {}, creationTimestamp: null}
    spec:
      serviceAccountName: runner
      securityContext: {}
      nodeSelector: {}
      tolerations: []
      affinity: null
      imagePullSecrets: []
      initContainers:
      - {name: setup, image: setup, resources: {limits: {cpu: 0.25, memory: 0.5Gi}}}
      - {name: sidecar, image: 'sidecar:latest', restartPolicy: Always, resources: {}, args: [], env: null}
      containers:
      - name: main
        image: main:1
        ports: [{containerPort: 8080, name: http}, {containerPort: 53, protocol: UDP}]
        resources:
          requests: {cpu: 0.5, memory: 1024Mi, ephemeral-storage: 0}
          limits: {cpu: 1000m, memory: 2e9}
        livenessProbe: {httpGet: {port: http}, initialDelaySeconds: 0}
        readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 5}
        startupProbe: {grpc: {port: 8080}}
        lifecycle: {postStart: {httpGet: {port: 8080}}, preStop: {sleep: {seconds: 5}}}
        stdin: false
        securityContext: {privileged: false, capabilities: {drop: [ALL], add: []}}
        env:
        - {name: EMPTY, value: ''}
        - {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
        - {name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
        - {name: MEMORY, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1024Ki}}}
        - {name: MODE, valueFrom: {configMapKeyRef: {name: settings, key: mode}}}
        envFrom: [{configMapRef: {name: settings}, prefix: ''}]
        volumeMounts: [{name: scratch, mountPath: /scratch, readOnly: false}]
      - name: helper
        image: helper
        resources: {requests: {cpu: 0.0001}}
        livenessProbe: {exec: {command: ['true']}}
        lifecycle: {preStop: {exec: {command: ['true']}}}
      volumes:
      - {name: scratch, emptyDir: {}}
      - name: implied
      - {name: memory, emptyDir: {medium: Memory, sizeLimit: 1024Mi}}
      - {name: settings, configMap: {name: settings, items: [{key: mode, path: mode}]}}
      - {name: keys, secret: {secretName: keys}}
      - {name: host, hostPath: {path: /var/log}}
      - {name: share, nfs: {server: files.example.com, path: /share, readOnly: false}}
      - {name: driver, csi: {driver: keys.example.com, volumeAttributes: {}}}
      - name: facts
        downwardAPI:
          items:
          - {path: labels, fieldRef: {fieldPath: metadata.labels}}
          - {path: cpu, resourceFieldRef: {containerName: main, resource: requests.cpu}}
      - name: projected
        projected:
          sources:
          - serviceAccountToken: {path: token}
          - configMap: {name: settings}
          - secret: {name: keys}
          - downwardAPI: {items: [{path: name, fieldRef: {fieldPath: metadata.name}}]}
      hostNetwork: true
      dnsPolicy: ClusterFirstWithHostNet
---
apiVersion: batch/v1
kind: Job
metadata: {name: batch}
spec:
  template:
    metadata: {labels: {app: batch, version: v1}, annotations: {}, creationTimestamp: null}
    spec:
      restartPolicy: Never
      serviceAccountName: runner
      securityContext: {}
      nodeSelector: {}
      tolerations: []
      affinity: null
      imagePullSecrets: []
      initContainers:
      - {name: setup, image: setup, resources: {limits: {cpu: 0.25, memory: 0.5Gi}}}
      - {name: sidecar, image: 'sidecar:latest', restartPolicy: Always, resources: {}, args: [], env: null}
      containers:
      - name: main
        image: main:1
        ports: [{containerPort: 8080, name: http}, {containerPort: 53, protocol: UDP}]
        resources:
          requests: {cpu: 0.5, memory: 1024Mi, ephemeral-storage: 0}
          limits: {cpu: 1000m, memory: 2e9}
        livenessProbe: {httpGet: {port: http}, initialDelaySeconds: 0}
        readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 5}
        startupProbe: {grpc: {port: 8080}}
        lifecycle: {postStart: {httpGet: {port: 8080}}, preStop: {sleep: {seconds: 5}}}
        stdin: false
        securityContext: {privileged: false, capabilities: {drop: [ALL], add: []}}
        env:
        - {name: EMPTY, value: ''}
        - {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
        - {name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
        - {name: MEMORY, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1024Ki}}}
        - {name: MODE, valueFrom: {configMapKeyRef: {name: settings, key: mode}}}
        envFrom: [{configMapRef: {name: settings}, prefix: ''}]
        volumeMounts: [{name: scratch, mountPath: /scratch, readOnly: false}]
      - name: helper
        image: helper
        resources: {requests: {cpu: 0.0001}}
        livenessProbe: {exec: {command: ['true']}}
        lifecycle: {preStop: {exec: {command: ['true']}}}
      volumes:
      - {name: scratch, emptyDir: {}}
      - name: implied
      - {name: memory, emptyDir: {medium: Memory, sizeLimit: 1024Mi}}
      - {name: settings, configMap: {name: settings, items: [{key: mode, path: mode}]}}
      - {name: keys, secret: {secretName: keys}}
      - {name: host, hostPath: {path: /var/log}}
      - {name: share, nfs: {server: files.example.com, path: /share, readOnly: false}}
      - {name: driver, csi: {driver: keys.example.com, volumeAttributes: {}}}
      - name: facts
        downwardAPI:
          items:
          - {path: labels, fieldRef: {fieldPath: metadata.labels}}
          - {path: cpu, resourceFieldRef: {containerName: main, resource: requests.cpu}}
      - name: projected
        projected:
          sources:
          - serviceAccountToken: {path: token}
          - configMap: {name: settings}
          - secret: {name: keys}
          - downwardAPI: {items: [{path: name, fieldRef: {fieldPath: metadata.name}}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: nightly}
spec:
  schedule: 0 3 * * *
  jobTemplate:
    spec:
      template:
        metadata: {labels: {app: nightly, version: v1}, annotations: {}, creationTimestamp: null}
        spec:
          restartPolicy: Never
          serviceAccountName: runner
          securityContext: {}
          nodeSelector: {}
          tolerations: []
          affinity: null
          imagePullSecrets: []
          initContainers:
          - {name: setup, image: setup, resources: {limits: {cpu: 0.25, memory: 0.5Gi}}}
          - {name: sidecar, image: 'sidecar:latest', restartPolicy: Always, resources: {}, args: [], env: null}
          containers:
          - name: main
            image: main:1
            ports: [{containerPort: 8080, name: http}, {containerPort: 53, protocol: UDP}]
            resources:
              requests: {cpu: 0.5, memory: 1024Mi, ephemeral-storage: 0}
              limits: {cpu: 1000m, memory: 2e9}
            livenessProbe: {httpGet: {port: http}, initialDelaySeconds: 0}
            readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 5}
            startupProbe: {grpc: {port: 8080}}
            lifecycle: {postStart: {httpGet: {port: 8080}}, preStop: {sleep: {seconds: 5}}}
            stdin: false
            securityContext: {privileged: false, capabilities: {drop: [ALL], add: []}}
            env:
            - {name: EMPTY, value: ''}
            - {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
            - {name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
            - {name: MEMORY, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1024Ki}}}
            - {name: MODE, valueFrom: {configMapKeyRef: {name: settings, key: mode}}}
            envFrom: [{configMapRef: {name: settings}, prefix: ''}]
            volumeMounts: [{name: scratch, mountPath: /scratch, readOnly: false}]
          - name: helper
            image: helper
            resources: {requests: {cpu: 0.0001}}
            livenessProbe: {exec: {command: ['true']}}
            lifecycle: {preStop: {exec: {command: ['true']}}}
          volumes:
          - {name: scratch, emptyDir: {}}
          - name: implied
          - {name: memory, emptyDir: {medium: Memory, sizeLimit: 1024Mi}}
          - {name: settings, configMap: {name: settings, items: [{key: mode, path: mode}]}}
          - {name: keys, secret: {secretName: keys}}
          - {name: host, hostPath: {path: /var/log}}
          - {name: share, nfs: {server: files.example.com, path: /share, readOnly: false}}
          - {name: driver, csi: {driver: keys.example.com, volumeAttributes: {}}}
          - name: facts
            downwardAPI:
              items:
              - {path: labels, fieldRef: {fieldPath: metadata.labels}}
              - {path: cpu, resourceFieldRef: {containerName: main, resource: requests.cpu}}
          - name: projected
            projected:
              sources:
              - serviceAccountToken: {path: token}
              - configMap: {name: settings}
              - secret: {name: keys}
              - downwardAPI: {items: [{path: name, fieldRef: {fieldPath: metadata.name}}]}
