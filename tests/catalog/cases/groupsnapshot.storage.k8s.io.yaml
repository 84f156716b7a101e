- why: it can be restored
  want: Ready
  object:
    apiVersion: groupsnapshot.storage.k8s.io/v1beta1
    kind: VolumeGroupSnapshot
    status: {readyToUse: true}
- why: it is being taken
  want: Progressing
  object:
    apiVersion: groupsnapshot.storage.k8s.io/v1beta1
    kind: VolumeGroupSnapshot
    status: {readyToUse: false}
- why: a class only holds settings
  want: Ready
  object: {apiVersion: groupsnapshot.storage.k8s.io/v1beta1, kind: VolumeGroupSnapshotClass}
