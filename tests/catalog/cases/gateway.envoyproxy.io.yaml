- why: older releases give it no status
  want: Ready
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: EnvoyProxy}
- why: a Gateway refuses its settings
  want: Progressing
  object:
    apiVersion: gateway.envoyproxy.io/v1alpha1
    kind: EnvoyProxy
    status: {ancestors: [{conditions: [{type: Accepted, status: "False"}]}]}
- why: it is accepted
  want: Ready
  object:
    apiVersion: gateway.envoyproxy.io/v1alpha1
    kind: Backend
    status: {conditions: [{type: Accepted, status: "True"}]}
- why: the Backend API is switched off
  want: Progressing
  object:
    apiVersion: gateway.envoyproxy.io/v1alpha1
    kind: Backend
    status: {conditions: [{type: Accepted, status: "False", reason: Invalid}]}
- why: a route's own policy wins for that route only
  want: Ready
  object:
    apiVersion: gateway.envoyproxy.io/v1alpha1
    kind: SecurityPolicy
    status:
      ancestors: [{conditions: [{type: Accepted, status: "True"}, {type: Overridden, status: "True"}]}]
- why: its target does not exist
  want: Progressing
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: SecurityPolicy}
- why: the patch is valid but does not apply
  want: Progressing
  object:
    apiVersion: gateway.envoyproxy.io/v1alpha1
    kind: EnvoyPatchPolicy
    status:
      ancestors: [{conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False"}]}]
