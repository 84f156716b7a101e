- why: it only holds settings
  want: Ready
  object: {apiVersion: cloud.google.com/v1, kind: BackendConfig}
