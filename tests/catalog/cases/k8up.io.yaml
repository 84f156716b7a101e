- why: it has no status to wait for
  want: Ready
  object: {apiVersion: k8up.io/v1, kind: PodConfig}
