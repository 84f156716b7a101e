apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: autoscaling
spec:
  compositeTypeRef:
    apiVersion: example.org/v1
    kind: Platform
  mode: Pipeline
  pipeline:
  - step: render
    functionRef:
      name: function-go-templating
    input:
      apiVersion: gotemplating.fn.crossplane.io/v1beta1
      kind: GoTemplate
      source: Inline
      inline:
        template: |
          {{- $xr := .observed.composite.resource }}
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: portal
            annotations:
              gotemplating.fn.crossplane.io/composition-resource-name: portal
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
                - name: portal
                  image: {{ $xr.spec.portalImage }}
          ---
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata:
            name: portal
            annotations:
              gotemplating.fn.crossplane.io/composition-resource-name: autoscaler
          spec:
            scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: portal}
            minReplicas: 2
            maxReplicas: 10
          ---
          apiVersion: argoproj.io/v1beta1
          kind: ArgoCD
          metadata:
            name: argocd
            annotations:
              gotemplating.fn.crossplane.io/composition-resource-name: argocd
          spec:
            version: {{ $xr.spec.argoVersion }}
            server:
              autoscale:
                enabled: true
  - step: readiness
    functionRef:
      name: function-readiness
    input:
      apiVersion: readiness.fn.crossplane.io/v1beta1
      kind: Input
      releaseAutoscaledReplicas: true
      rules:
      - match: {kind: ArgoCD}
        children:
        - apiVersion: apps/v1
          kind: Deployment
          matchLabels:
            app.kubernetes.io/managed-by: argocd
            app.kubernetes.io/component: server
