- why: the operator has assigned its nodes
  want: Ready
  object:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: KafkaNodePool
    spec: {replicas: 3}
    status: {replicas: 3, conditions: []}
- why: a scale-down is blocked
  want: Progressing
  object:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: KafkaNodePool
    spec: {replicas: 3}
    status: {replicas: 4}
- why: it is done
  want: Ready
  object:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: KafkaRebalance
    status: {conditions: [{type: Ready, status: "True"}]}
- why: a template is never run
  want: Ready
  object:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: KafkaRebalance
    metadata: {annotations: {strimzi.io/rebalance-template: "true"}}
- why: the proposal waits for approval
  want: Progressing
  object:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: KafkaRebalance
    status: {conditions: [{type: ProposalReady, status: "True"}]}
- why: it must be refreshed by hand
  want: Failed
  object:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: KafkaRebalance
    status: {conditions: [{type: NotReady, status: "True"}]}
- why: a warning stops nothing
  want: Ready
  object:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: Kafka
    status: {conditions: [{type: Warning, status: "True"}, {type: Ready, status: "True"}]}
- why: the brokers are at the old version
  want: Progressing
  object:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: Kafka
    spec: {kafka: {version: 4.0.0}}
    status: {kafkaVersion: 3.9.0, conditions: [{type: Ready, status: "True"}]}
- why: a timeout is retried
  want: Progressing
  object:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: Kafka
    status: {conditions: [{type: NotReady, status: "True", reason: TimeoutException}]}
- why: a task has failed
  want: Progressing
  object:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: KafkaConnector
    status:
      connectorStatus: {tasks: [{state: RUNNING}, {state: FAILED}]}
      conditions: [{type: Ready, status: "True"}]
- why: its replicas are being moved
  want: Progressing
  object:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: KafkaTopic
    status: {replicasChange: {state: ongoing}, conditions: [{type: Ready, status: "True"}]}
