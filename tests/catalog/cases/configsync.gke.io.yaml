- why: its commit is synced
  want: Ready
  object:
    apiVersion: configsync.gke.io/v1beta1
    kind: RootSync
    status: {lastSyncedCommit: a, source: {commit: a}}
- why: a newer commit is not
  want: Progressing
  object:
    apiVersion: configsync.gke.io/v1beta1
    kind: RootSync
    status: {lastSyncedCommit: a, source: {commit: b}}
- why: its source cannot be read
  want: Progressing
  object:
    apiVersion: configsync.gke.io/v1beta1
    kind: RootSync
    status: {lastSyncedCommit: a, source: {errors: [{code: "2004"}]}}
