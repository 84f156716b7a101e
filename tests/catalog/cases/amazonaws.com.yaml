- why: its targets are registered
  want: Ready
  object:
    apiVersion: eks.amazonaws.com/v1
    kind: TargetGroupBinding
    metadata: {generation: 1}
    status: {observedGeneration: 1}
- why: the controller has not got that far
  want: Progressing
  object: {apiVersion: eks.amazonaws.com/v1, kind: TargetGroupBinding}
- why: it only holds settings
  want: Ready
  object: {apiVersion: eks.amazonaws.com/v1, kind: IngressClassParams}
- why: it only holds settings
  want: Ready
  object: {apiVersion: crd.k8s.amazonaws.com/v1alpha1, kind: ENIConfig}
