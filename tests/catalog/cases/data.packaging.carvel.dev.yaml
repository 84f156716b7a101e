- why: it has no status to wait for
  want: Ready
  object: {apiVersion: data.packaging.carvel.dev/v1alpha1, kind: Package}
