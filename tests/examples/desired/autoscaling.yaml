argocd:
  apiVersion: argoproj.io/v1beta1
  kind: ArgoCD
  metadata:
    name: argocd
  spec:
    server:
      autoscale:
        enabled: true
    version: v3.1.0
autoscaler:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata:
    name: portal
  spec:
    maxReplicas: 10
    minReplicas: 2
    scaleTargetRef:
      apiVersion: apps/v1
      kind: Deployment
      name: portal
portal:
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: portal
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: portal
    template:
      metadata:
        labels:
          app: portal
      spec:
        containers:
        - image: nginx:1.29
          name: portal
