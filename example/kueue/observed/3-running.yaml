# All four pods run.
apiVersion: workload.codeflare.dev/v1beta2
kind: AppWrapper
metadata:
  name: ranker
  namespace: default
  generation: 2
  annotations:
    crossplane.io/composition-resource-name: training
  labels:
    kueue.x-k8s.io/queue-name: research
status:
  phase: Running
  componentStatus:
  - apiVersion: batch/v1
    kind: Job
    name: ranker
    podSets:
    - {path: template.spec.template, replicas: 4}
  conditions:
  - {type: QuotaReserved, status: "True", reason: Resuming}
  - {type: ResourcesDeployed, status: "True", reason: Resuming}
  - {type: Unhealthy, status: "False", reason: Resuming}
  - type: PodsReady
    status: "True"
    reason: SufficientPodsReady
    message: 4 pods running; 0 pods succeeded
