- why: it is unsealed
  want: Ready
  object:
    apiVersion: bitnami.com/v1alpha1
    kind: SealedSecret
    status: {conditions: [{type: Synced, status: "True"}]}
- why: the previous value is what was unsealed
  want: Progressing
  object:
    apiVersion: bitnami.com/v1alpha1
    kind: SealedSecret
    metadata: {generation: 2}
    status: {observedGeneration: 1, conditions: [{type: Synced, status: "True"}]}
- why: no key decrypts it
  want: Failed
  object:
    apiVersion: bitnami.com/v1alpha1
    kind: SealedSecret
    status: {conditions: [{type: Synced, status: "False"}]}
