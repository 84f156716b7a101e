# Only rules with a lookup need these. Crossplane makes the lookups, so the rights go to Crossplane,
# not to the function. It reads through a cache, which needs list and watch in all namespaces.
# Keep the roles for the lookups that you use.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: function-readiness:count-machines
  labels:
    rbac.crossplane.io/aggregate-to-crossplane: "true"
rules:
- apiGroups: [cluster.x-k8s.io]
  resources: [machines]
  verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: function-readiness:agents
  labels:
    rbac.crossplane.io/aggregate-to-crossplane: "true"
rules:
- apiGroups: [""]
  resources: [pods]
  verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: function-readiness:children
  labels:
    rbac.crossplane.io/aggregate-to-crossplane: "true"
rules:
# List every kind that a `children` selector names.
- apiGroups: [apps]
  resources: [daemonsets, deployments, statefulsets]
  verbs: [get, list, watch]
