- why: it passed
  want: Ready
  object: {apiVersion: metrics.keptn.sh/v1, kind: Analysis, status: {state: Completed, pass: true}}
- why: a false pass is left out
  want: Failed
  object: {apiVersion: metrics.keptn.sh/v1, kind: Analysis, status: {state: Completed}}
- why: the query gave a value
  want: Ready
  object: {apiVersion: metrics.keptn.sh/v1, kind: KeptnMetric, status: {value: "0"}}
- why: the last query failed
  want: Progressing
  object: {apiVersion: metrics.keptn.sh/v1, kind: KeptnMetric, status: {value: "4", errMsg: no route to host}}
