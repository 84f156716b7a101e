# Both pods are new and available.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: argocd-server
  namespace: platform
  generation: 4
  labels:
    app.kubernetes.io/managed-by: argocd
    app.kubernetes.io/component: server
spec:
  replicas: 2
status:
  observedGeneration: 4
  replicas: 2
  updatedReplicas: 2
  readyReplicas: 2
  availableReplicas: 2
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable}
