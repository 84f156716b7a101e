- why: it has no status to wait for
  want: Ready
  object: {apiVersion: acid.zalan.do/v1, kind: OperatorConfiguration}
