# All three were created before spec.rollout.after.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: prod-a
  namespace: default
  creationTimestamp: "2025-10-01T09:00:00Z"
  labels: {cluster.x-k8s.io/control-plane-name: prod}
spec: {version: v1.34.1}
status:
  phase: Running
  conditions:
  - {type: Ready, status: "True", reason: Ready}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: prod-b
  namespace: default
  creationTimestamp: "2025-10-01T09:05:00Z"
  labels: {cluster.x-k8s.io/control-plane-name: prod}
spec: {version: v1.34.1}
status:
  phase: Running
  conditions:
  - {type: Ready, status: "True", reason: Ready}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: prod-c
  namespace: default
  creationTimestamp: "2025-10-01T09:10:00Z"
  labels: {cluster.x-k8s.io/control-plane-name: prod}
spec: {version: v1.34.1}
status:
  phase: Running
  conditions:
  - {type: Ready, status: "True", reason: Ready}
