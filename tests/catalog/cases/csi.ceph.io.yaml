- why: it has no status to wait for
  want: Ready
  object: {apiVersion: csi.ceph.io/v1, kind: CephConnection}
