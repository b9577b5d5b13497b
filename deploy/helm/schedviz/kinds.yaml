# What the watcher may list and watch. A test holds this to deploy/clusterrole.yaml.
- apiGroup: ""
  resources: [events, limitranges, namespaces, nodes, persistentvolumeclaims, persistentvolumes,
    pods, replicationcontrollers, resourcequotas, services]
- apiGroup: scheduling.k8s.io
  resources: [priorityclasses]
- apiGroup: node.k8s.io
  resources: [runtimeclasses]
- apiGroup: policy
  resources: [poddisruptionbudgets]
- apiGroup: autoscaling
  resources: [horizontalpodautoscalers]
- apiGroup: keda.sh
  resources: [scaledobjects]
- apiGroup: autoscaling.k8s.io
  resources: [verticalpodautoscalers]
- apiGroup: apps
  resources: [daemonsets, deployments, replicasets, statefulsets]
- apiGroup: batch
  resources: [cronjobs, jobs]
- apiGroup: argoproj.io
  resources: [rollouts]
- apiGroup: storage.k8s.io
  resources: [csidrivers, csinodes, csistoragecapacities, storageclasses, volumeattachments]
- apiGroup: resource.k8s.io
  resources: [deviceclasses, devicetaintrules, resourceclaims, resourceclaimtemplates,
    resourceslices]
- apiGroup: kueue.x-k8s.io
  resources: [clusterqueues, localqueues, resourceflavors, workloads]
- apiGroup: karpenter.sh
  resources: [nodeclaims, nodepools]
- apiGroup: karpenter.k8s.aws
  resources: [ec2nodeclasses]
- apiGroup: eks.amazonaws.com
  resources: [nodeclasses]
- apiGroup: karpenter.azure.com
  resources: [aksnodeclasses]
- apiGroup: karpenter.k8s.gcp
  resources: [gcenodeclasses]
- apiGroup: scheduling.x-k8s.io
  resources: [podgroups]
