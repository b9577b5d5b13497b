# The new pods fit nowhere, so each rollout stops exactly at its limits.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '16', memory: 16Gi, pods: '30'}, allocatable: {cpu: '16', memory: 16Gi, pods: '30'}}
---
apiVersion: v1
kind: Node
metadata: {name: a2, labels: {kubernetes.io/hostname: a2, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '16', memory: 16Gi, pods: '30'}, allocatable: {cpu: '16', memory: 16Gi, pods: '30'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: default}
spec:
  replicas: 5
  selector: {matchLabels: {app: default}}
  template:
    metadata: {labels: {app: default, version: v1}}
    spec: {containers: [{name: main, image: 'default:1', resources: {requests: {cpu: 100m}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: surge}
spec:
  replicas: 4
  selector: {matchLabels: {app: surge}}
  strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
  template:
    metadata: {labels: {app: surge, version: v1}}
    spec: {containers: [{name: main, image: 'surge:1', resources: {requests: {cpu: 100m}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: inplace}
spec:
  replicas: 4
  selector: {matchLabels: {app: inplace}}
  strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
  template:
    metadata: {labels: {app: inplace, version: v1}}
    spec: {containers: [{name: main, image: 'inplace:1', resources: {requests: {cpu: 100m}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: percent}
spec:
  replicas: 7
  selector: {matchLabels: {app: percent}}
  strategy: {rollingUpdate: {maxSurge: 30%, maxUnavailable: 30%}}
  template:
    metadata: {labels: {app: percent, version: v1}}
    spec: {containers: [{name: main, image: 'percent:1', resources: {requests: {cpu: 100m}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: rounded}
spec:
  replicas: 3
  selector: {matchLabels: {app: rounded}}
  strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 10%}}
  template:
    metadata: {labels: {app: rounded, version: v1}}
    spec: {containers: [{name: main, image: 'rounded:1', resources: {requests: {cpu: 100m}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: doubled}
spec:
  replicas: 3
  selector: {matchLabels: {app: doubled}}
  strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 0}}
  template:
    metadata: {labels: {app: doubled, version: v1}}
    spec: {containers: [{name: main, image: 'doubled:1', resources: {requests: {cpu: 100m}}}]}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: rollout-limits-stuck}
steps:
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: default}
    spec:
      replicas: 5
      selector: {matchLabels: {app: default}}
      template:
        metadata: {labels: {app: default, version: v2}}
        spec: {containers: [{name: main, image: 'default:2', resources: {requests: {cpu: '20'}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: surge}
    spec:
      replicas: 4
      selector: {matchLabels: {app: surge}}
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: surge, version: v2}}
        spec: {containers: [{name: main, image: 'surge:2', resources: {requests: {cpu: '20'}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: inplace}
    spec:
      replicas: 4
      selector: {matchLabels: {app: inplace}}
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      template:
        metadata: {labels: {app: inplace, version: v2}}
        spec: {containers: [{name: main, image: 'inplace:2', resources: {requests: {cpu: '20'}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: percent}
    spec:
      replicas: 7
      selector: {matchLabels: {app: percent}}
      strategy: {rollingUpdate: {maxSurge: 30%, maxUnavailable: 30%}}
      template:
        metadata: {labels: {app: percent, version: v2}}
        spec: {containers: [{name: main, image: 'percent:2', resources: {requests: {cpu: '20'}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: rounded}
    spec:
      replicas: 3
      selector: {matchLabels: {app: rounded}}
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 10%}}
      template:
        metadata: {labels: {app: rounded, version: v2}}
        spec: {containers: [{name: main, image: 'rounded:2', resources: {requests: {cpu: '20'}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: doubled}
    spec:
      replicas: 3
      selector: {matchLabels: {app: doubled}}
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: doubled, version: v2}}
        spec: {containers: [{name: main, image: 'doubled:2', resources: {requests: {cpu: '20'}}}]}
