{{- $server := .Values.server }}
{{- $component := list . "web" }}
{{- $labels := include "schedviz.labels" $component | fromYaml }}
{{- if and $server.enabled $server.serviceMonitor.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "schedviz.identity" $component | nindent 2 }}
  labels: {{- merge (dict) ($server.serviceMonitor.labels | default dict) $labels | toYaml | nindent 4 }}
spec:
  selector:
    matchLabels: {{- include "schedviz.selector" $component | nindent 6 }}
  endpoints:
    - port: http
      path: /metrics
      interval: {{ $server.serviceMonitor.interval }}
      # A stuck workload's namespace must not give way to the server's own.
      honorLabels: true
      authorization:
        credentials: {{ toJson $server.serviceMonitor.tokenSecret }}
{{- end }}
{{- if and $server.enabled $server.prometheusRule.enabled }}
{{- $url := required "Set server.publicUrl, which the alerts link to." $server.publicUrl | default "" | trimSuffix "/" }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "schedviz.identity" $component | nindent 2 }}
  labels: {{- merge (dict) ($server.prometheusRule.labels | default dict) $labels | toYaml | nindent 4 }}
spec:
  {{- .Files.Get "prometheus-rules.yaml" | replace "https://schedviz.example.com" $url | fromYaml | toYaml | nindent 2 }}
{{- end }}
