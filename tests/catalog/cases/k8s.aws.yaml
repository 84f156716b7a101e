- why: its targets are registered
  want: Ready
  object:
    apiVersion: elbv2.k8s.aws/v1beta1
    kind: TargetGroupBinding
    metadata: {generation: 1}
    status: {observedGeneration: 1}
- why: the controller has not got that far
  want: Progressing
  object: {apiVersion: elbv2.k8s.aws/v1beta1, kind: TargetGroupBinding}
- why: it only holds settings
  want: Ready
  object: {apiVersion: elbv2.k8s.aws/v1beta1, kind: IngressClassParams}
- why: it only holds settings
  want: Ready
  object: {apiVersion: gateway.k8s.aws/v1beta1, kind: LoadBalancerConfiguration}
- why: it only holds settings
  want: Ready
  object: {apiVersion: vpcresources.k8s.aws/v1beta1, kind: SecurityGroupPolicy}
