# Three tasks run, two of them of the revision before.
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
    pendingCount: 2
    deployments:
    - status: PRIMARY
      taskDefinition: arn:aws:ecs:eu-west-1:123456789012:task-definition/checkout:8
      rolloutState: IN_PROGRESS
      desiredCount: 3
      runningCount: 1
      pendingCount: 2
    - status: ACTIVE
      taskDefinition: arn:aws:ecs:eu-west-1:123456789012:task-definition/checkout:7
      rolloutState: COMPLETED
      desiredCount: 2
      runningCount: 2
      pendingCount: 0
