{{- define "schedviz.web" -}}
command:
  - waitress-serve
  - --listen={{ .ipv6 | ternary "[::]" "0.0.0.0" }}:8000
  - --threads=8
  - --max-request-body-size=4311744512
  {{- with .trustedProxy }}
  - --trusted-proxy-headers=x-forwarded-for
  - {{ print "--trusted-proxy=" . | quote }}
  {{- end }}
  - schedviz.site.wsgi:application
ports:
  - {name: http, containerPort: 8000}
# Only the start needs /readyz. Later the server goes on taking runs and changes while Redis is down.
startupProbe:
  httpGet: {path: /readyz, port: http, httpHeaders: [{name: Host, value: localhost}]}
  timeoutSeconds: 15
  periodSeconds: 5
  failureThreshold: 60
readinessProbe:
  httpGet: {path: /healthz, port: http, httpHeaders: [{name: Host, value: localhost}]}
  timeoutSeconds: 15
livenessProbe:
  httpGet: {path: /healthz, port: http, httpHeaders: [{name: Host, value: localhost}]}
  timeoutSeconds: 15
  periodSeconds: 30
  failureThreshold: 6
{{- end }}

{{- /* A process with no port, which touches a file while it is well. Takes its name and its command. */}}
{{- define "schedviz.background" -}}
{{- $check := list "sh" "-c" (printf "find \"$SCHEDVIZ_DATA_DIR/%s-alive\" -mmin -1 | grep -q ." (first .)) -}}
command: {{ splitList " " (last .) | toJson }}
readinessProbe:
  exec: {command: {{ toJson $check }}}
  timeoutSeconds: 15
livenessProbe:
  exec: {command: {{ toJson $check }}}
  timeoutSeconds: 15
  periodSeconds: 30
  failureThreshold: 10
{{- end }}

{{- if .Values.server.enabled }}
{{- $containers := dict
  "web" (include "schedviz.web" .Values.server)
  "worker" (include "schedviz.background" (list "worker" "celery --app schedviz.site worker --without-gossip --without-mingle"))
  "reaper" (include "schedviz.background" (list "reaper" "django-admin reap"))
  "follower" (include "schedviz.background" (list "follower" "django-admin follow"))
}}
{{- range $name, $container := $containers }}
{{- $component := list $ $name }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "schedviz.identity" $component | nindent 2 }}
  labels: {{- include "schedviz.labels" $component | nindent 4 }}
spec:
  replicas: {{ dig $name "replicas" 1 $.Values.server }}
  selector:
    matchLabels: {{- include "schedviz.selector" $component | nindent 6 }}
  template:
    {{- include "schedviz.serverPod" (dict "root" $ "component" $name "container" (fromYaml $container)) | nindent 4 }}
{{- end }}
{{- end }}
