# The last old Machine is being deleted.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: prod-c
  namespace: default
  creationTimestamp: "2025-10-01T09:10:00Z"
  deletionTimestamp: "2025-11-01T02:18:00Z"
  labels: {cluster.x-k8s.io/control-plane-name: prod}
spec: {version: v1.34.1}
status:
  phase: Deleting
  conditions:
  - {type: Ready, status: "False", reason: NotReady}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: prod-d
  namespace: default
  creationTimestamp: "2025-11-01T02:01:00Z"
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
  name: prod-e
  namespace: default
  creationTimestamp: "2025-11-01T02:07:00Z"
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
  name: prod-f
  namespace: default
  creationTimestamp: "2025-11-01T02:13:00Z"
  labels: {cluster.x-k8s.io/control-plane-name: prod}
spec: {version: v1.34.1}
status:
  phase: Running
  conditions:
  - {type: Ready, status: "True", reason: Ready}
