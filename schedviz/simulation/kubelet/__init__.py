"""What a kubelet does with a pod that names its node, and so never meets the scheduler."""
