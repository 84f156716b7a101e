apiVersion: example.org/v1
kind: ControlPlane
metadata:
  name: prod
  namespace: default
spec:
  version: v1.34.1
  machines: 3
  replaceMachinesAfter: "2025-11-01T02:00:00Z"
