# Kueue keeps it suspended until there is quota.
apiVersion: workload.codeflare.dev/v1beta2
kind: AppWrapper
metadata:
  name: ranker
  namespace: default
  generation: 1
  annotations:
    crossplane.io/composition-resource-name: training
  labels:
    kueue.x-k8s.io/queue-name: research
spec:
  suspend: true
status:
  phase: Suspended
  componentStatus:
  - apiVersion: batch/v1
    kind: Job
    name: ranker
    podSets:
    - {path: template.spec.template, replicas: 4}
