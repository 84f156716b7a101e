- why: it has no status to wait for
  want: Ready
  object: {apiVersion: policy.karmada.io/v1alpha1, kind: ClusterOverridePolicy}
