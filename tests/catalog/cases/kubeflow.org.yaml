- why: it has no status to wait for
  want: Ready
  object: {apiVersion: kubeflow.org/v1alpha1, kind: PodDefault}
