- why: it waits for its next turn
  want: Ready
  object:
    apiVersion: volsync.backube/v1alpha1
    kind: ReplicationSource
    status: {conditions: [{type: Synchronizing, status: "False", reason: WaitingForSchedule}]}
- why: it cannot be set up
  want: Progressing
  object:
    apiVersion: volsync.backube/v1alpha1
    kind: ReplicationSource
    status: {conditions: [{type: Synchronizing, status: "False", reason: Error}]}
