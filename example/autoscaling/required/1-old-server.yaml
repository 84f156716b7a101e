# Two old pods are ready, which the operator calls Running. The first new one is not.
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
  replicas: 3
  updatedReplicas: 1
  readyReplicas: 2
  availableReplicas: 2
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable}
