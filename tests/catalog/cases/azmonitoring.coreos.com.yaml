- why: it never gets a status
  want: Ready
  object: {apiVersion: azmonitoring.coreos.com/v1, kind: PodMonitor}
