apiVersion: meta.pkg.crossplane.io/v1
kind: Function
metadata:
  name: function-readiness
  annotations:
    meta.crossplane.io/license: Apache-2.0
    meta.crossplane.io/description: Marks a composed resource ready only when what was asked for really runs.
    meta.crossplane.io/readme: |
      The last step of a composition pipeline. For each composed resource it checks that what was
      asked for is running, in the number asked for and at the version asked for, and it says on the
      composite resource what is still missing. It needs no input, and also accepts
      function-auto-ready's.
spec:
  capabilities:
  - composition
