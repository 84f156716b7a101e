- why: it has no status to wait for
  want: Ready
  object: {apiVersion: fluentbit.fluent.io/v1alpha2, kind: Filter}
