# A workload that this is built to stop has the stage, and some words of the answer, as annotations.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1}}
status: {allocatable: {cpu: '8', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {kubernetes.io/hostname: b1}}
status: {allocatable: {cpu: '8', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Namespace
metadata: {name: fine}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: fine
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 500m}}}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  namespace: fine
spec:
  replicas: 2
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 500m}}}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
  namespace: fine
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 500m}}}]
---
apiVersion: batch/v1
kind: Job
metadata:
  name: batch
  namespace: fine
spec:
  template:
    metadata: {labels: {app: batch}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 500m}}}]
      restartPolicy: Never
---
apiVersion: v1
kind: Namespace
metadata: {name: spent}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team, namespace: spent}
spec: {hard: {requests.cpu: 1}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: spent
  annotations: {stage: Quota, says: 'no requests.cpu left'}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 500m}}}]
---
apiVersion: v1
kind: Namespace
metadata: {name: counted}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team, namespace: counted}
spec: {hard: {pods: 1}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  namespace: counted
  annotations: {stage: Quota, says: 'no pods left'}
spec:
  replicas: 2
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 500m}}}]
---
apiVersion: v1
kind: Namespace
metadata: {name: claims}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team, namespace: claims}
spec: {hard: {requests.storage: 5Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  namespace: claims
  annotations: {stage: Quota, says: 'requests.storage'}
spec:
  replicas: 1
  volumeClaimTemplates:
  - metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 500m}}}]
---
apiVersion: v1
kind: Namespace
metadata: {name: unstated}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team, namespace: unstated}
spec: {hard: {limits.memory: 8Gi}}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: batch
  namespace: unstated
  annotations: {stage: Quota, says: 'state limits.memory'}
spec:
  template:
    metadata: {labels: {app: batch}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 500m}}}]
      restartPolicy: Never
---
apiVersion: v1
kind: Namespace
metadata: {name: bounded}
---
apiVersion: v1
kind: LimitRange
metadata: {name: small, namespace: bounded}
spec: {limits: [{type: Container, max: {cpu: 250m}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: bounded
  annotations: {stage: Admission, says: 'LimitRange'}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {limits: {cpu: 1}}}]
---
apiVersion: v1
kind: Namespace
metadata: {name: restricted, labels: {pod-security.kubernetes.io/enforce: baseline}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
  namespace: restricted
  annotations: {stage: Admission, says: 'Pod Security'}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 500m}}}]
      hostPID: true
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: restricted
  annotations: {stage: Admission, says: 'Pod Security'}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 500m}}}]
      hostNetwork: true
---
apiVersion: v1
kind: Namespace
metadata: {name: missing}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: account
  namespace: missing
  annotations: {stage: Admission, says: 'ServiceAccount robot'}
spec:
  replicas: 2
  selector: {matchLabels: {app: account}}
  template:
    metadata: {labels: {app: account}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 500m}}}]
      serviceAccountName: robot
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: priority
  namespace: missing
  annotations: {stage: Admission, says: 'PriorityClass'}
spec:
  replicas: 2
  selector: {matchLabels: {app: priority}}
  template:
    metadata: {labels: {app: priority}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 500m}}}]
      priorityClassName: gold
---
apiVersion: v1
kind: Namespace
metadata: {name: hooked, labels: {guard: webhook}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: guard}
webhooks:
- name: guard.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {name: absent, namespace: hooked}}
  namespaceSelector: {matchLabels: {guard: webhook}}
  rules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
---
apiVersion: v1
kind: Namespace
metadata: {name: policed, labels: {guard: policy}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: owners}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  validations: [{expression: "'owner' in object.metadata.labels", message: a pod must have the label owner}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: owners}
spec:
  policyName: owners
  validationActions: [Deny]
  matchResources: {namespaceSelector: {matchLabels: {guard: policy}}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: hooked
  annotations: {stage: Admission, says: 'guard.example.com'}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 500m}}}]
---
apiVersion: batch/v1
kind: Job
metadata:
  name: batch
  namespace: policed
  annotations: {stage: Admission, says: 'ValidatingAdmissionPolicy owners'}
spec:
  template:
    metadata: {labels: {app: batch}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 500m}}}]
      restartPolicy: Never
---
apiVersion: v1
kind: Namespace
metadata: {name: waiting}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: suspended
  namespace: waiting
  annotations: {stage: Queue, says: 'suspended'}
spec:
  suspend: true
  template:
    metadata: {labels: {app: suspended}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 500m}}}]
      restartPolicy: Never
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gated
  namespace: waiting
  annotations: {stage: Queue, says: 'example.com/approval'}
spec:
  replicas: 2
  selector: {matchLabels: {app: gated}}
  template:
    metadata: {labels: {app: gated}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 500m}}}]
      schedulingGates: [{name: example.com/approval}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: paused
  namespace: waiting
  annotations: {stage: Controller, says: 'paused'}
spec:
  replicas: 2
  paused: true
  selector: {matchLabels: {app: paused}}
  template:
    metadata: {labels: {app: paused}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 500m}}}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: large
  namespace: waiting
  annotations: {stage: Scheduler, says: 'Pending'}
spec:
  replicas: 2
  selector: {matchLabels: {app: large}}
  template:
    metadata: {labels: {app: large}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 9}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mistyped
  namespace: waiting
  annotations: {stage: OtherScheduler, says: 'typo'}
spec:
  replicas: 2
  selector: {matchLabels: {app: mistyped}}
  template:
    metadata: {labels: {app: mistyped}}
    spec:
      containers: [{name: main, image: 'app:1', resources: {requests: {cpu: 500m}}}]
      schedulerName: defualt-scheduler
