# All that `schedviz snapshot` and `schedviz watch` need. It grants nothing on Secrets, and of
# ConfigMaps only Cluster Autoscaler's two, which they can do without.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: schedviz-snapshot
rules:
  - apiGroups: [""]
    verbs: [list, watch]
    resources:
      - events
      - limitranges
      - namespaces
      - nodes
      - persistentvolumeclaims
      - persistentvolumes
      - pods
      - replicationcontrollers
      - resourcequotas
      - services
  - apiGroups: [""]
    verbs: [get]
    resources:
      - configmaps
    resourceNames:
      - cluster-autoscaler-priority-expander
      - cluster-autoscaler-status
  - apiGroups: [scheduling.k8s.io]
    verbs: [list, watch]
    resources:
      - priorityclasses
  - apiGroups: [node.k8s.io]
    verbs: [list, watch]
    resources:
      - runtimeclasses
  - apiGroups: [policy]
    verbs: [list, watch]
    resources:
      - poddisruptionbudgets
  - apiGroups: [autoscaling]
    verbs: [list, watch]
    resources:
      - horizontalpodautoscalers
  - apiGroups: [keda.sh]
    verbs: [list, watch]
    resources:
      - scaledobjects
  - apiGroups: [autoscaling.k8s.io]
    verbs: [list, watch]
    resources:
      - verticalpodautoscalers
  - apiGroups: [apps]
    verbs: [list, watch]
    resources:
      - daemonsets
      - deployments
      - replicasets
      - statefulsets
  - apiGroups: [batch]
    verbs: [list, watch]
    resources:
      - cronjobs
      - jobs
  - apiGroups: [argoproj.io]
    verbs: [list, watch]
    resources:
      - rollouts
  - apiGroups: [storage.k8s.io]
    verbs: [list, watch]
    resources:
      - csidrivers
      - csinodes
      - csistoragecapacities
      - storageclasses
      - volumeattachments
  - apiGroups: [resource.k8s.io]
    verbs: [list, watch]
    resources:
      - deviceclasses
      - devicetaintrules
      - resourceclaims
      - resourceclaimtemplates
      - resourceslices
  - apiGroups: [kueue.x-k8s.io]
    verbs: [list, watch]
    resources:
      - clusterqueues
      - localqueues
      - resourceflavors
      - workloads
  - apiGroups: [karpenter.sh]
    verbs: [list, watch]
    resources:
      - nodeclaims
      - nodepools
  - apiGroups: [karpenter.k8s.aws]
    verbs: [list, watch]
    resources:
      - ec2nodeclasses
  - apiGroups: [eks.amazonaws.com]
    verbs: [list, watch]
    resources:
      - nodeclasses
  - apiGroups: [karpenter.azure.com]
    verbs: [list, watch]
    resources:
      - aksnodeclasses
  - apiGroups: [karpenter.k8s.gcp]
    verbs: [list, watch]
    resources:
      - gcenodeclasses
  - apiGroups: [scheduling.x-k8s.io]
    verbs: [list, watch]
    resources:
      - podgroups
