- why: it has finished waiting
  want: Ready
  object:
    apiVersion: provisioning.cattle.io/v1
    kind: Cluster
    status:
      conditions:
      - {type: Ready, status: "True"}
      - {type: Waiting, status: "True"}
      - {type: Updated, status: "True"}
- why: its nodes are being replaced
  want: Progressing
  object:
    apiVersion: provisioning.cattle.io/v1
    kind: Cluster
    status: {conditions: [{type: Ready, status: "True"}, {type: Updated, status: Unknown}]}
- why: its commit is deployed
  want: Ready
  object:
    apiVersion: fleet.cattle.io/v1alpha1
    kind: GitRepo
    status: {commit: abc, conditions: [{type: Ready, status: "True"}]}
- why: it has not been read yet
  want: Progressing
  object:
    apiVersion: fleet.cattle.io/v1alpha1
    kind: GitRepo
    status: {conditions: [{type: Ready, status: "True"}]}
- why: it can no longer be read
  want: Progressing
  object:
    apiVersion: fleet.cattle.io/v1alpha1
    kind: GitRepo
    status: {commit: abc, conditions: [{type: Ready, status: "True"}, {type: GitPolling, status: "False"}]}
- why: it has no status to wait for
  want: Ready
  object: {apiVersion: management.cattle.io/v3, kind: RoleTemplate}
