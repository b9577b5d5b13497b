# Jobs with parallelism, completions, indexes and suspension, and one run of a CronJob.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: zone-a}}
status: {capacity: {cpu: '16', memory: 16Gi, pods: '30'}, allocatable: {cpu: '16', memory: 16Gi, pods: '30'}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: plain}
spec:
  template:
    metadata: {labels: {app: plain, version: v1}}
    spec:
      containers: [{name: main, image: 'plain:1', resources: {requests: {cpu: 500m}}}]
      restartPolicy: Never
---
apiVersion: batch/v1
kind: Job
metadata: {name: queue}
spec:
  parallelism: 3
  template:
    metadata: {labels: {app: queue, version: v1}}
    spec:
      containers: [{name: main, image: 'queue:1', resources: {requests: {cpu: 500m}}}]
      restartPolicy: Never
---
apiVersion: batch/v1
kind: Job
metadata: {name: few}
spec:
  parallelism: 5
  completions: 2
  template:
    metadata: {labels: {app: few, version: v1}}
    spec: {containers: [{name: main, image: 'few:1', resources: {requests: {cpu: 500m}}}], restartPolicy: Never}
---
apiVersion: batch/v1
kind: Job
metadata: {name: many}
spec:
  parallelism: 2
  completions: 9
  template:
    metadata: {labels: {app: many, version: v1}}
    spec: {containers: [{name: main, image: 'many:1', resources: {requests: {cpu: 500m}}}], restartPolicy: Never}
---
apiVersion: batch/v1
kind: Job
metadata: {name: serial}
spec:
  completions: 4
  template:
    metadata: {labels: {app: serial, version: v1}}
    spec:
      containers: [{name: main, image: 'serial:1', resources: {requests: {cpu: 500m}}}]
      restartPolicy: Never
---
apiVersion: batch/v1
kind: Job
metadata: {name: indexed}
spec:
  parallelism: 3
  completions: 5
  completionMode: Indexed
  template:
    metadata: {labels: {app: indexed, version: v1}}
    spec:
      containers: [{name: main, image: 'indexed:1', resources: {requests: {cpu: 500m}}}]
      restartPolicy: Never
---
apiVersion: batch/v1
kind: Job
metadata: {name: held}
spec:
  parallelism: 2
  suspend: true
  template:
    metadata: {labels: {app: held, version: v1}}
    spec: {containers: [{name: main, image: 'held:1', resources: {requests: {cpu: 500m}}}], restartPolicy: Never}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: nightly}
spec:
  schedule: 0 3 * * *
  jobTemplate:
    spec:
      parallelism: 2
      template:
        metadata: {labels: {app: nightly, version: v1}}
        spec:
          containers: [{name: main, image: 'nightly:1', resources: {requests: {cpu: 500m}}}]
          restartPolicy: Never
---
apiVersion: schedviz/v1
kind: Scenario
metadata: {name: create-jobs}
steps:
- patch: {kind: Job, name: held, merge: {spec: {suspend: false}}}
- patch: {kind: Job, name: queue, merge: {spec: {parallelism: 1}}}
- patch: {kind: Job, name: many, merge: {spec: {suspend: true}}}
