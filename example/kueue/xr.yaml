apiVersion: example.org/v1
kind: Training
metadata:
  name: ranker
  namespace: default
spec:
  queue: research
  workers: 4
