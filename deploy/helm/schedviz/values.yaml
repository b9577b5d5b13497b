# docs/helm.md has the steps, and explains these values.

image:
  # Build the Dockerfile, push it where your cluster can pull it, and name it here.
  repository: ""
  # The default is the chart's appVersion. A digest, as sha256:..., wins over the tag.
  tag: ""
  digest: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# These two meet the restricted Pod Security Standard. On OpenShift, set runAsUser to null.
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 10001
  seccompProfile: {type: RuntimeDefault}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}

# Reads this cluster, and sends its pruned changes to a server.
watcher:
  enabled: true
  # The live cluster's name on the server, such as prod-eu.
  name: ""
  # The default is this release's own server.
  url: ""
  # A Secret of yours, with what `schedviz token --watch NAME` prints.
  tokenSecret: {name: schedviz-watcher, key: token}
  # The text of the scheduler's KubeSchedulerConfiguration. Give a file with --set-file.
  schedulerConfig: ""
  # The kinds that your own plugins read, as {apiGroup: example.com, resources: [widgets]}.
  extraKinds: []
  resources:
    requests: {cpu: 100m, memory: 256Mi}
    limits: {memory: 1Gi}
  env: {}
  extraVolumes: []
  extraVolumeMounts: []
  podAnnotations: {}
  podLabels: {}
  priorityClassName: ""
  nodeSelector: {}
  tolerations: []
  affinity: {}

# The web server, workers, reaper and follower. None of them can read the cluster.
server:
  enabled: true
  # A Secret of yours, with DATABASE_URL, CELERY_BROKER_URL and SCHEDVIZ_SECRET_KEY. Its other
  # keys become settings too, such as EMAIL_URL.
  secretName: schedviz-server
  # Where people reach it, such as https://schedviz.example.com. The Ingress takes its host.
  publicUrl: ""
  # The IP address of the proxy whose X-Forwarded-For is believed, or * for any.
  trustedProxy: ""
  # Set this if pods have IPv6 addresses, or those first.
  ipv6: false
  # Further settings from docs/deployment.md, such as SCHEDVIZ_ALLOWED_WEBHOOKS.
  env: {}
  web:
    replicas: 1
    resources:
      requests: {cpu: 100m, memory: 512Mi}
  worker:
    replicas: 1
    resources:
      requests: {cpu: 250m, memory: 1Gi}
  follower:
    resources:
      requests: {cpu: 250m, memory: 512Mi}
  reaper:
    resources:
      requests: {cpu: 10m, memory: 128Mi}
  migrate:
    resources:
      requests: {cpu: 100m, memory: 256Mi}
  ingress:
    enabled: false
    className: ""
    annotations: {}
    tlsSecretName: ""
  # These two need the Prometheus Operator. Their labels are for your Prometheus to select.
  serviceMonitor:
    enabled: false
    labels: {}
    interval: 30s
    # A Secret of yours, with what `schedviz token --read-only` prints.
    tokenSecret: {name: schedviz-metrics, key: token}
  prometheusRule:
    enabled: false
    labels: {}
  extraVolumes: []
  extraVolumeMounts: []
  podAnnotations: {}
  podLabels: {}
  priorityClassName: ""
  nodeSelector: {}
  tolerations: []
  affinity: {}
