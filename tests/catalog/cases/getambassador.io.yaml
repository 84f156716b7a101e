- why: it has no status to wait for
  want: Ready
  object: {apiVersion: getambassador.io/v3alpha1, kind: AuthService}
