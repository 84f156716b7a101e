- why: it has no status to wait for
  want: Ready
  object: {apiVersion: rbacmanager.reactiveops.io/v1beta1, kind: RBACDefinition}
