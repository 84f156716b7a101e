- why: it can be restored
  want: Ready
  object: {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshot, status: {readyToUse: true}}
- why: an error is retried
  want: Progressing
  object:
    apiVersion: snapshot.storage.k8s.io/v1
    kind: VolumeSnapshot
    status: {readyToUse: false, error: {message: timeout}}
- why: a class only holds settings
  want: Ready
  object: {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshotClass}
