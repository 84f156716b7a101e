# ECS gave up on the new revision, and the old tasks still run.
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
      rolloutState: FAILED
      rolloutStateReason: "ECS deployment circuit breaker: tasks failed to start."
      failedTasks: 3
      desiredCount: 3
      runningCount: 0
      pendingCount: 0
    - status: ACTIVE
      taskDefinition: arn:aws:ecs:eu-west-1:123456789012:task-definition/checkout:7
      rolloutState: COMPLETED
      desiredCount: 3
      runningCount: 3
      pendingCount: 0
