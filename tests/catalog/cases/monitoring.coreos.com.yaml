- why: by default it gets no status
  want: Ready
  object: {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor}
- why: a Prometheus refuses it
  want: Progressing
  object:
    apiVersion: monitoring.coreos.com/v1
    kind: ServiceMonitor
    status: {bindings: [{conditions: [{type: Accepted, status: "False"}]}]}
