- why: it has no status to wait for
  want: Ready
  object: {apiVersion: user.openshift.io/v1, kind: Group}
