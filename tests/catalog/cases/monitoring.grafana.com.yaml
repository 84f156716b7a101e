- why: it has no status to wait for
  want: Ready
  object: {apiVersion: monitoring.grafana.com/v1alpha2, kind: PodLogs}
