- why: it never gets a status
  want: Ready
  object: {apiVersion: traefik.io/v1alpha1, kind: IngressRoute}
