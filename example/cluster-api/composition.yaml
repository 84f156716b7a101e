apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: cluster-api
spec:
  compositeTypeRef:
    apiVersion: example.org/v1
    kind: ControlPlane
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
          apiVersion: controlplane.cluster.x-k8s.io/v1beta2
          kind: KubeadmControlPlane
          metadata:
            name: {{ $xr.metadata.name }}
            annotations:
              gotemplating.fn.crossplane.io/composition-resource-name: control-plane
          spec:
            version: {{ $xr.spec.version }}
            replicas: {{ $xr.spec.machines }}
            rollout:
              after: {{ $xr.spec.replaceMachinesAfter | quote }}
            machineTemplate:
              spec:
                infrastructureRef:
                  apiGroup: infrastructure.cluster.x-k8s.io
                  kind: DockerMachineTemplate
                  name: {{ $xr.metadata.name }}
  - step: readiness
    functionRef:
      name: function-readiness
    input:
      apiVersion: readiness.fn.crossplane.io/v1beta1
      kind: Input
      rules:
      - match: {kind: KubeadmControlPlane}
        countMachines: true
