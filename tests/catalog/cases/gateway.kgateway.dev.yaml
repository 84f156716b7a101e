- why: parameters only hold settings
  want: Ready
  object: {apiVersion: gateway.kgateway.dev/v1alpha1, kind: GatewayParameters}
- why: it is refused
  want: Progressing
  object:
    apiVersion: gateway.kgateway.dev/v1alpha1
    kind: GatewayExtension
    status: {conditions: [{type: Accepted, status: "False"}]}
- why: a Gateway refuses it
  want: Progressing
  object:
    apiVersion: gateway.kgateway.dev/v1alpha1
    kind: DirectResponse
    status: {ancestors: [{conditions: [{type: Accepted, status: "False"}]}]}
