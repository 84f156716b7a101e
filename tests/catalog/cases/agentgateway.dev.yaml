- why: it has no status to wait for
  want: Ready
  object: {apiVersion: agentgateway.dev/v1alpha1, kind: AgentgatewayParameters}
