{{- if .Values.server.enabled }}
{{- $component := list . "migrate" }}
{{- $container := dict "command" (list "django-admin" "migrate" "--no-input") }}
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "schedviz.identity" $component | nindent 2 }}
  labels: {{- include "schedviz.labels" $component | nindent 4 }}
  annotations:
    # No pod of a release starts before its migrations are done. One that fails stays, for its log.
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  backoffLimit: 2
  template:
    {{- include "schedviz.serverPod" (dict "root" . "component" "migrate" "container" $container) | nindent 4 }}
      restartPolicy: Never
{{- end }}
