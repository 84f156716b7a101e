- why: it has no status to wait for
  want: Ready
  object: {apiVersion: dex.coreos.com/v1, kind: Connector}
