{{/* The pod template of one of the server's processes. Takes root, component, and its container's own fields. */}}
{{- define "schedviz.serverPod" -}}
{{- $server := .root.Values.server -}}
{{- $service := print (include "schedviz.name" .root) "-web" -}}
{{- $inNamespace := print $service "." .root.Release.Namespace -}}
{{- /* Prometheus comes by the pod's address. */ -}}
{{- $hosts := list $service $inNamespace (print $inNamespace ".svc") (print $inNamespace ".svc.cluster.local") ($server.ipv6 | ternary "[$(POD_IP)]" "$(POD_IP)") (get ($server.env | default dict) "SCHEDVIZ_HOSTS") -}}
{{- $settings := dict "SCHEDVIZ_HOSTS" (compact $hosts | join ",") "SCHEDVIZ_DATA_DIR" "/data" "DJANGO_SETTINGS_MODULE" "schedviz.site.settings" -}}
{{- with $server.publicUrl }}{{ $_ := set $settings "SCHEDVIZ_PUBLIC_URL" . }}{{ end -}}
{{ include "schedviz.pod" (dict "root" .root "component" .component "values" $server) }}
  automountServiceAccountToken: false
  containers:
    - name: {{ .component }}
      {{- include "schedviz.container" .root | nindent 6 }}
      {{- toYaml .container | nindent 6 }}
      envFrom:
        - secretRef: {name: {{ quote $server.secretName }}}
      env:
        # Named one by one, so that no pod starts without them and falls back on SQLite.
        {{- range list "DATABASE_URL" "CELERY_BROKER_URL" "SCHEDVIZ_SECRET_KEY" }}
        - name: {{ . }}
          valueFrom:
            secretKeyRef: {name: {{ quote $server.secretName }}, key: {{ . }}}
        {{- end }}
        - name: POD_IP
          valueFrom:
            fieldRef: {fieldPath: status.podIP}
        {{- include "schedviz.env" (merge $settings ($server.env | default dict)) | trim | nindent 8 }}
      resources: {{ (get $server .component).resources | toJson }}
      volumeMounts:
        - {name: data, mountPath: /data}
        - {name: tmp, mountPath: /tmp}
        {{- range $server.extraVolumeMounts }}
        - {{ toJson . }}
        {{- end }}
  volumes:
    - {name: data, emptyDir: {}}
    - {name: tmp, emptyDir: {}}
    {{- range $server.extraVolumes }}
    - {{ toJson . }}
    {{- end }}
{{- end }}
