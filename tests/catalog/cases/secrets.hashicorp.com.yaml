- why: this spec is synced
  want: Ready
  object:
    apiVersion: secrets.hashicorp.com/v1beta1
    kind: VaultStaticSecret
    metadata: {generation: 2}
    status: {lastGeneration: 2}
- why: an earlier spec is synced
  want: Progressing
  object:
    apiVersion: secrets.hashicorp.com/v1beta1
    kind: VaultStaticSecret
    metadata: {generation: 2}
    status: {lastGeneration: 1}
