apiVersion: example.org/v1
kind: App
metadata:
  name: shop
  namespace: default
spec:
  image: nginx:1.29
  replicas: 3
