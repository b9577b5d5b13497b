{{- if and .Values.server.enabled .Values.server.ingress.enabled }}
{{- $ingress := .Values.server.ingress }}
{{- $component := list . "web" }}
{{- $url := required "Set server.publicUrl, whose host the Ingress serves." .Values.server.publicUrl }}
{{- $host := (urlParse (lower ($url | default ""))).host | splitList ":" | first }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "schedviz.identity" $component | nindent 2 }}
  labels: {{- include "schedviz.labels" $component | nindent 4 }}
  {{- with $ingress.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  {{- with $ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with $ingress.tlsSecretName }}
  tls:
    - {hosts: [{{ quote $host }}], secretName: {{ quote . }}}
  {{- end }}
  rules:
    - host: {{ quote $host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: {{ include "schedviz.name" . }}-web, port: {name: http}}
{{- end }}
