# One of the portal's replicas is available, and its autoscaler's minimum is two.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: portal
  namespace: platform
  generation: 1
  annotations:
    crossplane.io/composition-resource-name: portal
spec:
  replicas: 2
status:
  observedGeneration: 1
  replicas: 2
  updatedReplicas: 2
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "False", reason: MinimumReplicasUnavailable}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: portal
  namespace: platform
  annotations:
    crossplane.io/composition-resource-name: autoscaler
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: portal}
  minReplicas: 2
  maxReplicas: 10
status:
  currentReplicas: 2
  desiredReplicas: 2
  conditions:
  - {type: AbleToScale, status: "True", reason: ReadyForNewScale}
  - {type: ScalingActive, status: "True", reason: ValidMetricFound}
---
apiVersion: argoproj.io/v1beta1
kind: ArgoCD
metadata:
  name: argocd
  namespace: platform
  generation: 2
  annotations:
    crossplane.io/composition-resource-name: argocd
spec:
  version: v3.1.0
  server:
    autoscale:
      enabled: true
status:
  phase: Available
  applicationController: Running
  redis: Running
  repo: Running
  server: Running
