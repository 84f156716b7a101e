apiVersion: example.org/v1
kind: Platform
metadata:
  name: platform
  namespace: platform
spec:
  argoVersion: v3.1.0
  portalImage: nginx:1.29
