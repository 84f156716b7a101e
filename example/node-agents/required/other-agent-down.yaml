# Only the agent on worker-2 is not ready.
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
  - {type: Ready, status: "True"}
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
  - {type: Ready, status: "False"}
