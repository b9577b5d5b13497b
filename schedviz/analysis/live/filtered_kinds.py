"""The kinds other than Pod and Node that the scheduler's filters read."""

from schedviz.kube import devices, storage
from schedviz.kube.custom import Custom
from schedviz.kube.objects import Namespace

STORAGE_KINDS = (
    storage.PersistentVolume,
    storage.PersistentVolumeClaim,
    storage.StorageClass,
    storage.CSINode,
    storage.CSIDriver,
    storage.CSIStorageCapacity,
    storage.VolumeAttachment,
)
FILTERED_KINDS = (
    *STORAGE_KINDS,
    devices.DeviceClass,
    devices.ResourceSlice,
    devices.ResourceClaim,
    devices.DeviceTaintRule,
    Namespace,
    Custom,
)
