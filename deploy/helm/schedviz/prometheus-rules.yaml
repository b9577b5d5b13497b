# Example alerts on schedviz's /metrics, which docs/alerts.md describes.
# Replace https://schedviz.example.com with the URL at which people reach your server.
groups:
- name: schedviz
  rules:
  - alert: WorkloadStuck
    # Without the stage, so that one wait is one alert even if its cause changes.
    expr: |
      max by (live_cluster, live_id, kind, namespace, workload) (
        schedviz_workload_stuck_seconds{stage!="Container"}
      ) > 300
    labels:
      severity: warning
    annotations:
      summary: '{{ $labels.kind }} {{ $labels.namespace }}/{{ $labels.workload }} is stuck in {{ $labels.live_cluster }}'
      description: 'It has lacked pods for {{ $value | humanizeDuration }}.'
      runbook_url: 'https://schedviz.example.com/live/{{ $labels.live_id }}/workloads/{{ $labels.kind }}/{{ $labels.namespace }}/{{ $labels.workload }}/'

  - alert: ManyWorkloadsStuck
    expr: |
      max by (live_cluster, live_id) (
        sum without (stage, cause) (schedviz_stuck_workloads{stage!="Container"})
      ) > 20
    for: 5m
    labels:
      severity: critical
    annotations:
      summary: '{{ $value }} workloads are stuck in {{ $labels.live_cluster }}'
      runbook_url: 'https://schedviz.example.com/live/{{ $labels.live_id }}/'

  - alert: LiveClusterStale
    # For a cluster whose dumps come from a CronJob, allow more than the time between two.
    expr: max by (live_cluster, live_id) (schedviz_seen_age_seconds) > 300
    labels:
      severity: warning
    annotations:
      summary: 'schedviz has not seen {{ $labels.live_cluster }} for {{ $value | humanizeDuration }}'
      description: Check its watcher. The other alerts stay as they were when it was last seen.
      runbook_url: 'https://schedviz.example.com/live/{{ $labels.live_id }}/'

  - alert: SchedvizFollowerBehind
    expr: max by (live_cluster, live_id) (schedviz_follower_lag_seconds) > 60
    for: 5m
    labels:
      severity: warning
    annotations:
      summary: 'schedviz is {{ $value | humanizeDuration }} behind on {{ $labels.live_cluster }}'
      description: The watcher is sending, and the follower has stopped or cannot keep up.
      runbook_url: 'https://schedviz.example.com/live/{{ $labels.live_id }}/'

  - alert: SchedvizJobsWaiting
    expr: max by (kind) (schedviz_oldest_queued_job_seconds) > 600
    labels:
      severity: warning
    annotations:
      summary: 'A {{ $labels.kind }} job has waited {{ $value | humanizeDuration }} for a worker'

  - alert: SchedvizWebhooksWaiting
    expr: max by (live_cluster, live_id) (schedviz_oldest_waiting_delivery_seconds) > 900
    labels:
      severity: warning
    annotations:
      summary: 'A webhook of {{ $labels.live_cluster }} has had a message waiting for {{ $value | humanizeDuration }}'
      runbook_url: 'https://schedviz.example.com/live/{{ $labels.live_id }}/alerts/'
