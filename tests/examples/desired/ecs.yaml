service:
  apiVersion: ecs.aws.crossplane.io/v1alpha1
  kind: Service
  metadata:
    name: checkout
  spec:
    forProvider:
      cluster: shop
      desiredCount: 3
      region: eu-west-1
      taskDefinition: checkout:8
