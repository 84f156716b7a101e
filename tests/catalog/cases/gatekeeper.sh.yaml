- why: its CRD is created
  want: Ready
  object:
    apiVersion: templates.gatekeeper.sh/v1
    kind: ConstraintTemplate
    metadata: {generation: 2}
    status: {created: true, byPod: [{observedGeneration: 2}]}
- why: the new Rego does not compile
  want: Progressing
  object:
    apiVersion: templates.gatekeeper.sh/v1
    kind: ConstraintTemplate
    status: {created: true, byPod: [{errors: [{message: parse error}]}]}
- why: violations are about other objects
  want: Ready
  object:
    apiVersion: constraints.gatekeeper.sh/v1beta1
    kind: RequiredLabels
    status: {totalViolations: 3, byPod: [{enforced: true}]}
- why: one pod enforces the earlier spec
  want: Progressing
  object:
    apiVersion: constraints.gatekeeper.sh/v1beta1
    kind: RequiredLabels
    metadata: {generation: 2}
    status: {byPod: [{enforced: true, observedGeneration: 2}, {enforced: true, observedGeneration: 1}]}
- why: it is enforced
  want: Ready
  object: {apiVersion: mutations.gatekeeper.sh/v1, kind: Assign, status: {byPod: [{enforced: true}]}}
- why: no pod has loaded it
  want: Progressing
  object: {apiVersion: mutations.gatekeeper.sh/v1, kind: Assign}
- why: it only holds settings
  want: Ready
  object: {apiVersion: config.gatekeeper.sh/v1alpha1, kind: Config}
