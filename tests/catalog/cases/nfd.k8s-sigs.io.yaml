- why: it has no status to wait for
  want: Ready
  object: {apiVersion: nfd.k8s-sigs.io/v1alpha1, kind: NodeFeature}
