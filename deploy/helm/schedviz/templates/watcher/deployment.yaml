{{- if not (or .Values.watcher.enabled .Values.server.enabled) }}
{{- fail "Set watcher.enabled or server.enabled, or there is nothing to install." }}
{{- end }}
{{- if .Values.watcher.enabled }}
{{- $watcher := .Values.watcher }}
{{- $component := list . "watcher" }}
{{- $name := include "schedviz.name" . }}
{{- $ownServer := .Values.server.enabled | ternary (printf "http://%s-web.%s.svc" $name .Release.Namespace) "" }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "schedviz.identity" $component | nindent 2 }}
  labels: {{- include "schedviz.labels" $component | nindent 4 }}
spec:
  # In a rollout there are two for a moment, and the server takes the newer.
  replicas: 1
  selector:
    matchLabels: {{- include "schedviz.selector" $component | nindent 6 }}
  template:
    {{- include "schedviz.pod" (dict "root" . "component" "watcher" "values" $watcher) | nindent 4 }}
      serviceAccountName: {{ $name }}-watcher
      containers:
        # It has no probe, as it exits on a fault of its own and outlasts any other.
        - name: watcher
          {{- include "schedviz.container" . | nindent 10 }}
          command:
            - schedviz
            - watch
            - {{ required "Set watcher.name to what the server is to call this cluster, or watcher.enabled to false." $watcher.name | print "--name=" | quote }}
            - {{ required "Set watcher.url to the server's address, since this release has no server." ($watcher.url | default $ownServer) | print "--url=" | quote }}
            {{- if $watcher.schedulerConfig }}
            - --scheduler-config=/etc/schedviz/scheduler.yaml
            {{- end }}
          env:
            - name: SCHEDVIZ_TOKEN
              valueFrom:
                secretKeyRef: {{ toJson $watcher.tokenSecret }}
            {{- with $watcher.env }}
            {{- include "schedviz.env" . | trim | nindent 12 }}
            {{- end }}
          resources: {{ toJson $watcher.resources }}
          volumeMounts:
            {{- if $watcher.schedulerConfig }}
            - {name: scheduler-config, mountPath: /etc/schedviz, readOnly: true}
            {{- end }}
            {{- range $watcher.extraVolumeMounts }}
            - {{ toJson . }}
            {{- end }}
      volumes:
        {{- if $watcher.schedulerConfig }}
        - name: scheduler-config
          configMap: {name: {{ $name }}-watcher}
        {{- end }}
        {{- range $watcher.extraVolumes }}
        - {{ toJson . }}
        {{- end }}
{{- end }}
