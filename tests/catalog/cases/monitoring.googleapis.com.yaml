- why: the collectors have it
  want: Ready
  object:
    apiVersion: monitoring.googleapis.com/v1
    kind: PodMonitoring
    status: {conditions: [{type: ConfigurationCreateSuccess, status: "True"}]}
- why: its scrape settings are refused
  want: Progressing
  object:
    apiVersion: monitoring.googleapis.com/v1
    kind: PodMonitoring
    status: {conditions: [{type: ConfigurationCreateSuccess, status: "False"}]}
- why: older releases give it no status
  want: Ready
  object: {apiVersion: monitoring.googleapis.com/v1, kind: Rules}
