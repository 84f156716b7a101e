# No agent has created it on the node yet.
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
  phase: Pending
  conditions:
  - {type: Ready, status: "False", reason: Pending}
