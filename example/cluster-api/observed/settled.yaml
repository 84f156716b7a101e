# The status reads the same before the controller begins the rollout and after it ends.
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: prod
  namespace: default
  generation: 2
  annotations:
    crossplane.io/composition-resource-name: control-plane
spec:
  version: v1.34.1
  replicas: 3
  rollout:
    after: "2025-11-01T02:00:00Z"
status:
  observedGeneration: 2
  version: v1.34.1
  replicas: 3
  upToDateReplicas: 3
  readyReplicas: 3
  availableReplicas: 3
  conditions:
  - {type: Available, status: "True", reason: Available, observedGeneration: 2}
  - {type: RollingOut, status: "False", reason: NotRollingOut, observedGeneration: 2}
