"""The fields that each type leaves out on purpose, of every release that is played.

With the fields that a type declares, these are all that the API server knows there. A type that
stands for several of its schemas has the fields of them all. One that is not listed is not checked.
"""

# Those of Karpenter 1.13 and its providers. EKS Auto Mode publishes no schema.
_OF_KARPENTER = {
    "AKSNodeClass": "",
    "AKSNodeClassSpec": (
        "artifactStreaming fipsMode gpu imageVersion kubelet linuxOSConfig localDNS security tags "
        "vnetSubnetID"
    ),
    "AmiSelectorTerm": "id name owner ssmParameter tags",
    "BlockDeviceMapping": "",
    "Disk": (
        "kmsKeyName kmsKeyServiceAccount provisionedIOPS provisionedThroughput secondaryBootImage "
        "secondaryBootMode"
    ),
    "Disruption": "",
    "DisruptionBudget": "",
    "EC2NodeClass": "",
    "EC2NodeClassSpec": (
        "associatePublicIPAddress capacityReservationSelectorTerms connectionTracking context "
        "cpuOptions detailedMonitoring instanceProfile ipPrefixCount metadataOptions "
        "networkInterfaces placementGroupSelector role securityGroupSelectorTerms "
        "subnetSelectorTerms tags userData"
    ),
    "Ebs": (
        "deleteOnTermination encrypted iops kmsKeyID snapshotID throughput "
        "volumeInitializationRate volumeType"
    ),
    "GCENodeClass": "",
    "GCENodeClassSpec": (
        "autoGPUTaint confidentialInstanceType gpuDriverVersion imageFamily imageSelectorTerms "
        "labels metadata networkConfig networkTags serviceAccount shieldedInstanceConfig "
        "subnetRangeName"
    ),
    "Kubelet": (
        "clusterDNS cpuCFSQuota evictionMaxPodGracePeriod evictionSoft evictionSoftGracePeriod "
        "imageGCHighThresholdPercent imageGCLowThresholdPercent"
    ),
    "NodeClaim": "",
    "NodeClaimSpec": "resources",
    "NodeClaimTemplate": "",
    "NodeClassReference": "",
    "NodePool": "",
    "NodePoolSpec": "",
    "NodeRequirement": "",
    "TemplateMeta": "",
}

DROPPED_FIELDS = _OF_KARPENTER | {
    "Affinity": "",
    "AllocatedDevice": "",
    "AllocatedDevices": "config",
    "Allocation": "",
    "AttachmentSource": "inlineVolumeSpec",
    "AttachmentSpec": "",
    "AutoscalerSpec": "behavior metrics targetCPUUtilizationPercentage",
    "BasicDevice": "",
    "BudgetSpec": "",
    "BudgetStatus": "conditions currentHealthy desiredHealthy expectedPods observedGeneration",
    "Capacity": "",
    "CapacityRequirements": "",
    "CounterConsumption": "",
    "CounterSet": "",
    "CSIDriver": "",
    "CSINode": "",
    "CSIStorageCapacity": "",
    "ClaimReference": "apiVersion fieldPath kind resourceVersion",
    "ClaimSource": "readOnly",
    "ClaimSpec": "dataSource dataSourceRef",
    "ClaimTemplate": "apiVersion kind status",
    "ClaimTemplateSpec": "metadata",
    "CloudDisk": "cachingMode diskName fsType kind partition secretRef",
    "Condition": "lastProbeTime lastUpdateTime observedGeneration",
    "Consumer": "apiGroup resource",
    "Container": (
        "args command env envFrom imagePullPolicy lifecycle livenessProbe readinessProbe "
        "resizePolicy securityContext startupProbe stdin stdinOnce "
        "terminationMessagePath terminationMessagePolicy tty volumeDevices volumeMounts "
        "workingDir"
    ),
    "ContainerPort": "name",
    "ContainerStatus": (
        "allocatedResourcesStatus containerID image imageID lastState ready restartCount "
        "started stopSignal user volumeMounts"
    ),
    "CronJob": "",
    "CronJobSpec": (
        "concurrencyPolicy failedJobsHistoryLimit schedule startingDeadlineSeconds "
        "successfulJobsHistoryLimit timeZone"
    ),
    "CsiDriverSpec": (
        "attachRequired fsGroupPolicy nodeAllocatableUpdatePeriodSeconds podInfoOnMount "
        "requiresRepublish seLinuxMount serviceAccountTokenInSecrets tokenRequests "
        "volumeLifecycleModes"
    ),
    "CsiNodeSpec": "",
    "CsiSource": (
        "controllerExpandSecretRef controllerPublishSecretRef fsType nodeExpandSecretRef "
        "nodePublishSecretRef nodeStageSecretRef readOnly volumeAttributes"
    ),
    "DaemonSet": "",
    "DaemonSetSpec": "minReadySeconds revisionHistoryLimit",
    "Deployment": "",
    "DeploymentSpec": "minReadySeconds progressDeadlineSeconds revisionHistoryLimit",
    "Device": "",
    "DeviceClaim": "config",
    "DeviceClass": "",
    "DeviceClassSpec": "config",
    "DeviceConstraint": "",
    "DeviceRequest": "",
    "DeviceSelector": "",
    "DeviceTaint": "timeAdded",
    "DeviceTaintRule": "status",
    "DeviceTaintRuleSpec": "",
    "DeviceTaintSelector": "",
    "DeviceToleration": "",
    "Ephemeral": "",
    "ExactDeviceRequest": "",
    "Expression": "",
    "HorizontalPodAutoscaler": "status",
    "ImageSource": "pullPolicy",
    "IscsiDisk": (
        "chapAuthDiscovery chapAuthSession fsType initiatorName iscsiInterface lun portals "
        "secretRef targetPortal"
    ),
    "Job": "",
    "JobSpec": "activeDeadlineSeconds manualSelector successPolicy ttlSecondsAfterFinished",
    "JobTemplate": "metadata",
    "LabelExpression": "",
    "LabelSelector": "",
    "LimitRange": "",
    "LimitRangeItem": "",
    "LimitRangeSpec": "",
    "Named": "",
    "Namespace": "spec status",
    "Node": "",
    "NodeAffinity": "",
    "NodeDriver": "nodeID",
    "NodeExpression": "",
    "NodeImage": "",
    "NodeSelector": "",
    "NodeSelectorTerm": "",
    "NodeSpec": "configSource externalID podCIDR podCIDRs providerID",
    "NodeStatus": (
        "addresses config daemonEndpoints phase runtimeHandlers volumesAttached volumesInUse"
    ),
    "NodeSystemInfo": (
        "architecture bootID containerRuntimeVersion kernelVersion kubeProxyVersion machineID "
        "operatingSystem osImage swap systemUUID"
    ),
    "ObjectMeta": ("clusterName deletionGracePeriodSeconds managedFields resourceVersion selfLink"),
    "Ordinals": "",
    "Overhead": "",
    "OwnerReference": "blockOwnerDeletion",
    "PersistentVolume": "",
    "PersistentVolumeClaim": "",
    "PersistentVolumeSpec": (
        "azureFile cephfs fc flexVolume flocker glusterfs hostPath iscsi local mountOptions nfs "
        "persistentVolumeReclaimPolicy photonPersistentDisk quobyte rbd scaleIO storageos "
        "vsphereVolume"
    ),
    "Phase": (
        "accessModes allocatedResourceStatuses allocatedResources capacity conditions "
        "currentVolumeAttributesClassName lastPhaseTransitionTime message modifyVolumeStatus "
        "reason"
    ),
    "Pod": "",
    "PodAffinity": "",
    "PodAffinityTerm": "",
    "PodDisruptionBudget": "",
    "PodResourceClaim": "",
    "PodOS": "",
    "PodSpec": (
        "automountServiceAccountToken dnsConfig dnsPolicy "
        "enableServiceLinks ephemeralContainers hostAliases hostIPC hostPID hostname "
        "hostnameOverride imagePullSecrets readinessGates restartPolicy "
        "serviceAccount serviceAccountName setHostnameAsFQDN shareProcessNamespace subdomain "
        "terminationGracePeriodSeconds"
    ),
    "PodStatus": (
        "ephemeralContainerStatuses extendedResourceClaimStatus hostIP hostIPs "
        "nodeAllocatableResourceClaimStatuses observedGeneration podIP podIPs qosClass"
    ),
    "PodTemplate": "",
    "Pool": "",
    "PreferredNodeTerm": "",
    "PriorityClass": "description",
    "QuotaSpec": "",
    "QuotaStatus": "",
    "RbdImage": "fsType keyring secretRef user",
    "ReplicaSet": "",
    "ReplicatedSpec": "minReadySeconds",
    "ReplicationController": "",
    "ReplicationControllerSpec": "minReadySeconds",
    "RequestPolicy": "",
    "ResourceClaim": "",
    "ResourceClaimSpec": "",
    "ResourceClaimStatus": "",
    "ResourceClaimTemplate": "",
    "ResourceQuota": "",
    "ResourceSlice": "",
    "Resources": "claims",
    "RestartRule": "exitCodes",
    "RollingUpdate": "",
    "Rollout": "",
    "RolloutSpec": (
        "analysis minReadySeconds progressDeadlineAbort progressDeadlineSeconds "
        "revisionHistoryLimit rollbackWindow"
    ),
    "RuntimeClass": "handler",
    "RuntimeScheduling": "",
    "ScaleTarget": "apiVersion",
    "SchedulingGroup": "",
    "ScopeRequirement": "",
    "ScopeSelector": "",
    "Service": "status",
    "ServicePort": "appProtocol name port protocol targetPort",
    "ServiceSpec": (
        "clusterIP clusterIPs externalIPs externalName "
        "externalTrafficPolicy healthCheckNodePort internalTrafficPolicy ipFamilies "
        "ipFamilyPolicy loadBalancerClass loadBalancerIP loadBalancerSourceRanges "
        "publishNotReadyAddresses sessionAffinity sessionAffinityConfig trafficDistribution"
    ),
    "SliceSpec": "",
    "SpreadConstraint": "",
    "StatefulSet": "",
    "StatefulSetSpec": (
        "minReadySeconds persistentVolumeClaimRetentionPolicy revisionHistoryLimit serviceName"
    ),
    "StorageClass": "allowVolumeExpansion mountOptions parameters reclaimPolicy",
    "StorageRequest": "limits",
    "Strategy": "",
    "Taint": "timeAdded",
    "Toleration": "",
    "TopologyRequirement": "",
    "TopologyTerm": "",
    "ValidRange": "",
    "Volume": (
        "azureFile cephfs configMap csi downwardAPI fc flexVolume flocker gitRepo glusterfs "
        "nfs photonPersistentDisk projected quobyte scaleIO secret storageos "
        "vsphereVolume"
    ),
    "VolumeAttachment": "status",
    "VolumeLimit": "",
    "VolumeNodeAffinity": "",
    "WeightedPodAffinityTerm": "",
    "WorkloadReference": "",
}
