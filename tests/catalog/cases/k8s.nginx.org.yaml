- why: it has no status to wait for
  want: Ready
  object: {apiVersion: k8s.nginx.org/v1, kind: GlobalConfiguration}
