- why: it has no status to wait for
  want: Ready
  object: {apiVersion: security.openshift.io/v1, kind: SecurityContextConstraints}
