# Three tasks run, all of the new revision.
apiVersion: ecs.aws.crossplane.io/v1alpha1
kind: Service
metadata:
  name: checkout
  generation: 2
  annotations:
    crossplane.io/composition-resource-name: service
spec:
  forProvider:
    region: eu-west-1
    cluster: shop
    taskDefinition: checkout:8
    desiredCount: 3
status:
  conditions:
  - {type: Ready, status: "True", reason: Available}
  - {type: Synced, status: "True", reason: ReconcileSuccess, observedGeneration: 2}
  atProvider:
    status: ACTIVE
    runningCount: 3
    pendingCount: 0
    deployments:
    - status: PRIMARY
      taskDefinition: arn:aws:ecs:eu-west-1:123456789012:task-definition/checkout:8
      rolloutState: COMPLETED
      desiredCount: 3
      runningCount: 3
      pendingCount: 0
