# The agent on worker-1, which holds the volume group, is not ready.
apiVersion: v1
kind: Pod
metadata:
  name: sds-node-configurator-4xk7p
  namespace: d8-sds-node-configurator
  labels: {app: sds-node-configurator}
spec: {nodeName: worker-1}
status:
  phase: Running
  conditions:
  - {type: Ready, status: "False"}
---
apiVersion: v1
kind: Pod
metadata:
  name: sds-node-configurator-9tq2m
  namespace: d8-sds-node-configurator
  labels: {app: sds-node-configurator}
spec: {nodeName: worker-2}
status:
  phase: Running
  conditions:
  - {type: Ready, status: "True"}
