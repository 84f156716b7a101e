- why: its ancestor accepts it
  want: Ready
  object:
    apiVersion: gateway.networking.x-k8s.io/v1alpha1
    kind: XBackendTrafficPolicy
    status: {ancestors: [{conditions: [{type: Accepted, status: "True"}]}]}
- why: no ancestor has answered
  want: Progressing
  object: {apiVersion: gateway.networking.x-k8s.io/v1alpha1, kind: XBackendTrafficPolicy}
