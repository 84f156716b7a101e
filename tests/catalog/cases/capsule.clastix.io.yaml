- why: it has no status to wait for
  want: Ready
  object: {apiVersion: capsule.clastix.io/v1beta2, kind: CapsuleConfiguration}
