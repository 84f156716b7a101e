rules:
# Nothing tells a streaming application from a batch one, so running is enough.
- match: {group: sparkoperator.k8s.io, kind: SparkApplication}
  checks:
    failed:
    - {field: status.applicationState.state, in: [FAILED]}
    ready:
    - {field: status.applicationState.state, in: [RUNNING, SUCCEEDING, COMPLETED]}
    message: status.applicationState.errorMessage
- match: {group: sparkoperator.k8s.io, kind: ScheduledSparkApplication}
  checks:
    failed:
    - {field: status.scheduleState, in: [FailedValidation]}
    ready:
    - {field: status.scheduleState, in: [Scheduled]}
    message: status.reason
