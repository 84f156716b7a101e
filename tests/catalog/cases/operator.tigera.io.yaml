- why: it only holds settings
  want: Ready
  object: {apiVersion: operator.tigera.io/v1, kind: ImageSet}
- why: it is installed
  want: Ready
  object:
    apiVersion: operator.tigera.io/v1
    kind: Installation
    status:
      conditions:
      - {type: Ready, status: "True"}
      - {type: Degraded, status: "False"}
      - {type: Progressing, status: "False"}
- why: its pods are being replaced
  want: Progressing
  object:
    apiVersion: operator.tigera.io/v1
    kind: Installation
    status: {conditions: [{type: Ready, status: "True"}, {type: Progressing, status: "True"}]}
