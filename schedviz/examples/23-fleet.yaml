# Will the release fit on our 120 nodes?
# Four pools in three zones, about half full. The release adds three services and more web
# replicas. Most find room, but two services do not, each for its own reason.
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: pools}
nodePools:
- {name: general, count: 72, size: {cpu: 8, memory: 32Gi}, zones: &zones [zone-a, zone-b, zone-c]}
- {name: memory, count: 18, size: {cpu: 8, memory: 64Gi}, zones: *zones}
- {name: spot, count: 24, size: {cpu: 16, memory: 32Gi}, zones: *zones, taints: ["spot=true:NoSchedule"]}
- name: gpu
  count: 6
  size: {cpu: 32, memory: 128Gi, nvidia.com/gpu: 4}
  zones: [zone-a, zone-b]
  taints: ["nvidia.com/gpu=present:NoSchedule"]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 90
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {schedviz/pool: general}
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
        labelSelector: {matchLabels: {app: web}}
      containers:
      - name: web
        image: shop/web:1.0
        resources: {requests: {cpu: 2500m, memory: 4Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: shop}
spec:
  replicas: 66
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      nodeSelector: {schedviz/pool: general}
      containers:
      - name: api
        image: shop/api:1.0
        resources: {requests: {cpu: 1500m, memory: 6Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: search, namespace: shop}
spec:
  replicas: 24
  selector: {matchLabels: {app: search}}
  template:
    metadata: {labels: {app: search}}
    spec:
      nodeSelector: {schedviz/pool: general}
      containers:
      - name: search
        image: shop/search:1.0
        resources: {requests: {cpu: 3, memory: 12Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cache, namespace: data}
spec:
  replicas: 15
  selector: {matchLabels: {app: cache}}
  template:
    metadata: {labels: {app: cache}}
    spec:
      nodeSelector: {schedviz/pool: memory}
      containers:
      - name: cache
        image: data/cache:1.0
        resources: {requests: {cpu: 2, memory: 44Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: transcode, namespace: batch}
spec:
  replicas: 45
  selector: {matchLabels: {app: transcode}}
  template:
    metadata: {labels: {app: transcode}}
    spec:
      tolerations: [{key: spot, operator: Exists}]
      nodeSelector: {schedviz/pool: spot}
      containers:
      - name: transcode
        image: batch/transcode:1.0
        resources: {requests: {cpu: 5, memory: 6Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: inference, namespace: ml}
spec:
  replicas: 12
  selector: {matchLabels: {app: inference}}
  template:
    metadata: {labels: {app: inference}}
    spec:
      tolerations: [{key: nvidia.com/gpu, operator: Exists}]
      containers:
      - name: inference
        image: ml/inference:1.0
        resources: {requests: {cpu: 4, memory: 24Gi}, limits: {nvidia.com/gpu: 1}}
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: release}
steps:
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: features, namespace: data}
    spec:
      replicas: 6
      selector: {matchLabels: {app: features}}
      template:
        metadata: {labels: {app: features}}
        spec:
          nodeSelector: {schedviz/pool: memory}
          containers:
          - name: features
            image: data/features:1.0
            resources: {requests: {cpu: 4, memory: 48Gi}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: train, namespace: ml}
    spec:
      replicas: 2
      selector: {matchLabels: {app: train}}
      template:
        metadata: {labels: {app: train}}
        spec:
          tolerations: [{key: nvidia.com/gpu, operator: Exists}]
          containers:
          - name: train
            image: ml/train:1.0
            resources: {requests: {cpu: 16, memory: 96Gi}, limits: {nvidia.com/gpu: 4}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: recommend, namespace: shop}
    spec:
      replicas: 18
      selector: {matchLabels: {app: recommend}}
      template:
        metadata: {labels: {app: recommend}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: recommend}}
          containers:
          - name: recommend
            image: shop/recommend:1.0
            resources: {requests: {cpu: 2, memory: 5Gi}}
- scale: {kind: Deployment, namespace: shop, name: web, replicas: 105}
