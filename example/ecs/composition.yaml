apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: ecs
spec:
  compositeTypeRef:
    apiVersion: example.org/v1
    kind: ContainerService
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
          apiVersion: ecs.aws.crossplane.io/v1alpha1
          kind: Service
          metadata:
            name: {{ $xr.metadata.name }}
            annotations:
              gotemplating.fn.crossplane.io/composition-resource-name: service
          spec:
            forProvider:
              region: eu-west-1
              cluster: shop
              taskDefinition: {{ $xr.spec.taskDefinition }}
              desiredCount: {{ $xr.spec.tasks }}
  - step: readiness
    functionRef:
      name: function-readiness
