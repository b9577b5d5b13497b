"""The marks by which Helm, Argo CD, Flux and the add-on manager tell the objects that they deploy."""

MANAGED_BY = "app.kubernetes.io/managed-by"
INSTANCE = "app.kubernetes.io/instance"
HELM_CHART = "helm.sh/chart"
ARGO_INSTANCE = "argocd.argoproj.io/instance"
FLUX_KUSTOMIZATION = "kustomize.toolkit.fluxcd.io"  # With /name and /namespace.
FLUX_HELM_RELEASE = "helm.toolkit.fluxcd.io"
ADDON_MODE = "addonmanager.kubernetes.io/mode"

# Those above are labels. These are annotations, and hold only names.
HELM_RELEASE = "meta.helm.sh/release-name"
HELM_NAMESPACE = "meta.helm.sh/release-namespace"
ARGO_TRACKING_ID = "argocd.argoproj.io/tracking-id"
ANNOTATIONS = (HELM_RELEASE, HELM_NAMESPACE, ARGO_TRACKING_ID)
