{{- if .Values.server.enabled }}
{{- $component := list . "web" }}
apiVersion: v1
kind: Service
metadata:
  {{- include "schedviz.identity" $component | nindent 2 }}
  labels: {{- include "schedviz.labels" $component | nindent 4 }}
spec:
  selector: {{- include "schedviz.selector" $component | nindent 4 }}
  ports:
    - {name: http, port: 80, targetPort: http}
{{- end }}
