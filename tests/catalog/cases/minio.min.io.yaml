- why: all drives are online
  want: Ready
  object:
    apiVersion: minio.min.io/v2
    kind: Tenant
    status: {currentState: Initialized, healthStatus: green}
- why: it lost its quorum
  want: Progressing
  object: {apiVersion: minio.min.io/v2, kind: Tenant, status: {currentState: Initialized, healthStatus: red}}
