apiVersion: example.org/v1
kind: ContainerService
metadata:
  name: checkout
spec:
  taskDefinition: checkout:8
  tasks: 3
