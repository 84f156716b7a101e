- why: it never gets a status
  want: Ready
  object: {apiVersion: traefik.containo.us/v1alpha1, kind: Middleware}
