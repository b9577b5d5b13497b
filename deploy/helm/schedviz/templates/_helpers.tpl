{{/* What every object's name starts with. It leaves room for a component's name and a Job's label. */}}
{{- define "schedviz.name" -}}
{{- $name := contains "schedviz" .Release.Name | ternary .Release.Name (print .Release.Name "-schedviz") -}}
{{- $name | replace "." "-" | trunc 53 | trimSuffix "-" -}}
{{- end }}

{{/* The next three take a list of the root context and a component's name. */}}
{{- define "schedviz.selector" -}}
app.kubernetes.io/name: schedviz
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "schedviz.labels" -}}
{{- $root := first . -}}
{{ include "schedviz.selector" . }}
app.kubernetes.io/version: {{ $root.Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ $root.Release.Service }}
helm.sh/chart: {{ print $root.Chart.Name "-" $root.Chart.Version | replace "+" "_" }}
{{- end }}

{{- define "schedviz.identity" -}}
name: {{ include "schedviz.name" (first .) }}-{{ last . }}
namespace: {{ (first .).Release.Namespace | quote }}
{{- end }}

{{/* A pod template's metadata, and its spec but for containers and volumes. Takes root, component and values. */}}
{{- define "schedviz.pod" -}}
metadata:
  labels:
    {{- merge (include "schedviz.labels" (list .root .component) | fromYaml) (.values.podLabels | default dict) | toYaml | nindent 4 }}
  {{- with .values.podAnnotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  enableServiceLinks: false
  # So that Python is not process 1, which ignores SIGTERM and would have to reap orphans.
  shareProcessNamespace: true
  securityContext: {{- toYaml .root.Values.podSecurityContext | nindent 4 }}
  {{- with .root.Values.imagePullSecrets }}
  imagePullSecrets: {{- toYaml . | nindent 4 }}
  {{- end }}
  {{- range $field, $value := pick .values "priorityClassName" "nodeSelector" "tolerations" "affinity" }}
  {{- if $value }}
  {{ $field }}: {{ toJson $value }}
  {{- end }}
  {{- end }}
{{- end }}

{{/* What every container has. */}}
{{- define "schedviz.container" -}}
{{- $image := .Values.image -}}
{{- $repository := required "Set image.repository to where you pushed the image of schedviz's Dockerfile." $image.repository -}}
{{- $tag := include "schedviz.text" ($image.tag | default .Chart.AppVersion) -}}
image: {{ print $repository (empty $image.digest | ternary (print ":" $tag) (print "@" $image.digest)) | quote }}
imagePullPolicy: {{ $image.pullPolicy }}
securityContext: {{- toYaml .Values.securityContext | nindent 2 }}
terminationMessagePolicy: FallbackToLogsOnError
{{- end }}

{{/* A value as it was written. Helm would print 1000000 as 1e+06. */}}
{{- define "schedviz.text" -}}
{{- kindIs "string" . | ternary . (toJson .) -}}
{{- end }}

{{/* A map as the items of a container's env. */}}
{{- define "schedviz.env" -}}
{{- range $name, $value := . }}
- name: {{ $name | quote }}
  value: {{ include "schedviz.text" $value | quote }}
{{- end }}
{{- end }}
