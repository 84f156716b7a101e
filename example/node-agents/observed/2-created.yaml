# By its own status, all is well.
apiVersion: storage.deckhouse.io/v1alpha1
kind: LVMVolumeGroup
metadata:
  name: data
  generation: 1
  annotations:
    crossplane.io/composition-resource-name: volume-group
spec:
  type: Local
  local:
    nodeName: worker-1
status:
  observedGeneration: 1
  phase: Ready
  nodes:
  - name: worker-1
  conditions:
  - {type: VGConfigurationApplied, status: "True", reason: Applied, observedGeneration: 1}
  - {type: VGReady, status: "True", reason: Updated}
  - {type: NodeReady, status: "True", reason: NodesReady}
  - {type: AgentReady, status: "True", reason: PodReady}
  - {type: Ready, status: "True", reason: ValidConditionStates}
