volume-group:
  apiVersion: storage.deckhouse.io/v1alpha1
  kind: LVMVolumeGroup
  metadata:
    name: data
  spec:
    actualVGNameOnTheNode: data
    blockDeviceSelector:
      matchLabels:
        kubernetes.io/hostname: worker-1
    local:
      nodeName: worker-1
    type: Local
