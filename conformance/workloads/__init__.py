"""Differential tests: schedviz against kube-controller-manager, kube-scheduler and kubectl.

A case, NAME.yaml, holds authored nodes and workloads, and a Scenario. NAME.expected.json has the
facts on which several real runs agreed, and lists those that varied. NAME.dump.json.gz is the real
cluster before the first step. In a case, each workload and bare pod is in the default namespace,
and its pods have its name as their `app` label and their template's number as `version`. A pod
with the label `probe: fails` runs, and never becomes ready.

A recording names the release that it was made on, and is replayed on that. The `featureGates` of a
case's Scenario are set in every program.

Annotations on a case's Scenario say how it is recorded:

- `plane` names one of `controlplane.PLANES`, for a case that needs more than the usual controllers.
- `before` has kubectl lines to run before the first dump, for what no manifest can say.
- `risk` names a type of risk, whose fix the `fixes` command runs. A second sweep must not find it.
- `blocker` names a reason for keeping a node, whose fix the `fixes` command runs likewise.
- `upgrade` names a preset. The `fixes` command runs the fixes of that upgrade, and then rolls the nodes.
- `from: dump` says that the manifests alone cannot show what decides the case.
- `dumpAfter` lists steps after which to dump too. The later steps are also played from each.
"""
