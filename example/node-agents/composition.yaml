apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: node-agents
spec:
  compositeTypeRef:
    apiVersion: example.org/v1
    kind: NodeStorage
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
          apiVersion: storage.deckhouse.io/v1alpha1
          kind: LVMVolumeGroup
          metadata:
            name: {{ $xr.metadata.name }}
            annotations:
              gotemplating.fn.crossplane.io/composition-resource-name: volume-group
          spec:
            type: Local
            actualVGNameOnTheNode: {{ $xr.metadata.name }}
            local:
              nodeName: {{ $xr.spec.node }}
            blockDeviceSelector:
              matchLabels:
                kubernetes.io/hostname: {{ $xr.spec.node }}
  - step: readiness
    functionRef:
      name: function-readiness
    input:
      apiVersion: readiness.fn.crossplane.io/v1beta1
      kind: Input
      rules:
      - match: {kind: LVMVolumeGroup}
        agents:
          nodes: status.nodes[*].name
          namespace: d8-sds-node-configurator
          matchLabels: {app: sds-node-configurator}
