- why: it has no status to wait for
  want: Ready
  object: {apiVersion: appgw.ingress.azure.io/v1beta1, kind: AzureApplicationGatewayRewrite}
