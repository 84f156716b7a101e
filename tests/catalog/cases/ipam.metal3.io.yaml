- why: it has no status to wait for
  want: Ready
  object: {apiVersion: ipam.metal3.io/v1alpha1, kind: IPPool}
