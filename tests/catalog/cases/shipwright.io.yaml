- why: it is valid
  want: Ready
  object: {apiVersion: shipwright.io/v1beta1, kind: Build, status: {registered: "True"}}
- why: it is not
  want: Progressing
  object: {apiVersion: shipwright.io/v1beta1, kind: Build, status: {registered: "False"}}
- why: it has no status to wait for
  want: Ready
  object: {apiVersion: shipwright.io/v1beta1, kind: BuildStrategy}
