- why: it has no status to wait for
  want: Ready
  object: {apiVersion: core.openfeature.dev/v1beta1, kind: FeatureFlag}
