# Each test adds the last step. The loop renders this template too, so it may only read fields of the XR.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: app
spec:
  compositeTypeRef: {apiVersion: example.org/v1, kind: App}
  mode: Pipeline
  pipeline:
  - step: render
    functionRef: {name: function-go-templating}
    input:
      apiVersion: gotemplating.fn.crossplane.io/v1beta1
      kind: GoTemplate
      source: Inline
      inline:
        template: |
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: web
            annotations: {gotemplating.fn.crossplane.io/composition-resource-name: deployment}
          spec:
            replicas: {{ .observed.composite.resource.spec.replicas }}
            progressDeadlineSeconds: 10
            selector:
              matchLabels: {app: web}
            template:
              metadata:
                labels: {app: web}
              spec:
                containers:
                - name: web
                  image: {{ .observed.composite.resource.spec.image }}
          ---
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata:
            name: web
            annotations: {gotemplating.fn.crossplane.io/composition-resource-name: autoscaler}
          spec:
            scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
            minReplicas: {{ .observed.composite.resource.spec.replicas }}
            maxReplicas: 10
            metrics:
            - type: External
              external:
                metric: {name: load}
                target: {type: AverageValue, averageValue: "1"}
