{{- if .Values.watcher.enabled }}
{{- $component := list . "watcher" }}
{{- $account := print (include "schedviz.name" .) "-watcher" }}
{{- $role := print $account "-" .Release.Namespace }}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "schedviz.identity" $component | nindent 2 }}
  labels: {{- include "schedviz.labels" $component | nindent 4 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $role }}
  labels: {{- include "schedviz.labels" $component | nindent 4 }}
rules:
  - apiGroups: [""]
    verbs: [get]
    resources: [configmaps]
    resourceNames: [cluster-autoscaler-priority-expander, cluster-autoscaler-status]
  {{- range concat (.Files.Get "kinds.yaml" | fromYamlArray) (.Values.watcher.extraKinds | default list) }}
  - apiGroups: [{{ quote .apiGroup }}]
    verbs: [list, watch]
    resources: {{ toJson .resources }}
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ $role }}
  labels: {{- include "schedviz.labels" $component | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ $role }}}
subjects:
  - {kind: ServiceAccount, name: {{ $account }}, namespace: {{ quote .Release.Namespace }}}
{{- end }}
