apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: deployment
spec:
  compositeTypeRef:
    apiVersion: example.org/v1
    kind: App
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
            name: {{ $xr.metadata.name }}
            annotations:
              gotemplating.fn.crossplane.io/composition-resource-name: web
          spec:
            replicas: {{ $xr.spec.replicas }}
            selector:
              matchLabels:
                app: {{ $xr.metadata.name }}
            template:
              metadata:
                labels:
                  app: {{ $xr.metadata.name }}
              spec:
                containers:
                - name: web
                  image: {{ $xr.spec.image }}
  - step: readiness
    functionRef:
      name: function-readiness
