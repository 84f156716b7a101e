- why: it never gets a status
  want: Ready
  object: {apiVersion: projectcalico.org/v3, kind: GlobalNetworkPolicy}
- why: the backing group is the same
  want: Ready
  object: {apiVersion: crd.projectcalico.org/v1, kind: IPPool}
