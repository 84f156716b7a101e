- why: it is complete
  want: Ready
  object: {apiVersion: velero.io/v1, kind: Backup, status: {phase: Completed}}
- why: its data is still being moved
  want: Progressing
  object: {apiVersion: velero.io/v1, kind: Backup, status: {phase: WaitingForPluginOperations}}
- why: some items are missing
  want: Failed
  object: {apiVersion: velero.io/v1, kind: Backup, status: {phase: PartiallyFailed}}
- why: it is enabled
  want: Ready
  object: {apiVersion: velero.io/v1, kind: Schedule, status: {phase: Enabled}}
- why: it was created paused
  want: Ready
  object: {apiVersion: velero.io/v1, kind: Schedule, spec: {paused: true}}
- why: its schedule is invalid
  want: Failed
  object: {apiVersion: velero.io/v1, kind: Schedule, status: {phase: FailedValidation}}
- why: the bucket answers
  want: Ready
  object: {apiVersion: velero.io/v1, kind: BackupStorageLocation, status: {phase: Available}}
- why: the bucket is still to come
  want: Progressing
  object: {apiVersion: velero.io/v1, kind: BackupStorageLocation, status: {phase: Unavailable}}
- why: nothing sets its phase
  want: Ready
  object: {apiVersion: velero.io/v1, kind: VolumeSnapshotLocation}
