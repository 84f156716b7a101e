- why: the asked version runs
  want: Ready
  object:
    apiVersion: kibana.k8s.elastic.co/v1
    kind: Kibana
    spec: {version: 9.1.0, count: 1}
    status: {health: green, availableNodes: 1, version: 9.1.0}
- why: an older version still runs
  want: Progressing
  object:
    apiVersion: kibana.k8s.elastic.co/v1
    kind: Kibana
    spec: {version: 9.1.0, count: 1}
    status: {health: green, availableNodes: 1, version: 9.0.0}
