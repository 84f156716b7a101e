- why: it has no status to wait for
  want: Ready
  object: {apiVersion: k8s.cni.cncf.io/v1, kind: NetworkAttachmentDefinition}
