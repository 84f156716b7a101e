- why: it has no status to wait for
  want: Ready
  object: {apiVersion: console.openshift.io/v1, kind: ConsoleLink}
