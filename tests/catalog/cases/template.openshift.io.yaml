- why: it has no status to wait for
  want: Ready
  object: {apiVersion: template.openshift.io/v1, kind: Template}
