# My job came first, so why did a later one get the node?
# The first waits behind a scheduling gate and is never tried. The last has a higher priority than
# the second, and takes the only room.
apiVersion: v1
kind: Node
metadata: {name: batch-1, labels: {kubernetes.io/hostname: batch-1}}
status:
  allocatable: {cpu: 8, memory: 32Gi, pods: 110}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: month-end}
value: 1000
---
apiVersion: v1
kind: Pod
metadata: {name: first-reindex, namespace: batch}
spec:
  schedulingGates: [{name: example.com/quota}]
  containers:
  - {name: job, image: "batch/reindex:4", resources: {requests: {cpu: 6, memory: 8Gi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: second-export, namespace: batch}
spec:
  containers:
  - {name: job, image: "batch/export:2", resources: {requests: {cpu: 6, memory: 8Gi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: third-invoices, namespace: batch}
spec:
  priorityClassName: month-end
  containers:
  - {name: job, image: "batch/invoices:7", resources: {requests: {cpu: 6, memory: 8Gi}}}
