{{- if and .Values.watcher.enabled .Values.watcher.schedulerConfig }}
{{- $component := list . "watcher" }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "schedviz.identity" $component | nindent 2 }}
  labels: {{- include "schedviz.labels" $component | nindent 4 }}
data:
  # The watcher reads it again each minute, so a change needs no restart.
  scheduler.yaml: {{ toJson .Values.watcher.schedulerConfig }}
{{- end }}
