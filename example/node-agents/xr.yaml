apiVersion: example.org/v1
kind: NodeStorage
metadata:
  name: data
spec:
  node: worker-1
