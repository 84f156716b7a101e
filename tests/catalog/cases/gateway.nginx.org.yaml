- why: it has no status to wait for
  want: Ready
  object: {apiVersion: gateway.nginx.org/v1alpha2, kind: NginxProxy}
