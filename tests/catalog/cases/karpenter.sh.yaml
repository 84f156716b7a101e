- why: an older pool gets no condition
  want: Ready
  object: {apiVersion: karpenter.sh/v1beta1, kind: NodePool}
- why: its class is not ready
  want: Progressing
  object:
    apiVersion: karpenter.sh/v1beta1
    kind: NodePool
    status: {conditions: [{type: Ready, status: "False"}]}
- why: no node has been needed yet
  want: Ready
  object:
    apiVersion: karpenter.sh/v1
    kind: NodePool
    status: {conditions: [{type: Ready, status: "True"}, {type: NodeRegistrationHealthy, status: "Unknown"}]}
- why: its nodes do not join
  want: Progressing
  object:
    apiVersion: karpenter.sh/v1
    kind: NodePool
    status: {conditions: [{type: Ready, status: "True"}, {type: NodeRegistrationHealthy, status: "False"}]}
- why: Karpenter has not seen it
  want: Progressing
  object: {apiVersion: karpenter.sh/v1, kind: NodePool}
- why: it may be consolidated, but runs
  want: Ready
  object:
    apiVersion: karpenter.sh/v1
    kind: NodeClaim
    status: {conditions: [{type: Ready, status: "True"}, {type: Consolidatable, status: "True"}]}
- why: it is due to be replaced
  want: Progressing
  object:
    apiVersion: karpenter.sh/v1
    kind: NodeClaim
    status: {conditions: [{type: Ready, status: "True"}, {type: Drifted, status: "True"}]}
