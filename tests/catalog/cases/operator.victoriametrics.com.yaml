- why: nothing selects it yet
  want: Ready
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMRule}
- why: it does not parse
  want: Progressing
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMRule, status: {updateStatus: failed}}
