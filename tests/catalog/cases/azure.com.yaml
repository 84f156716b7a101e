- why: it is provisioned
  want: Ready
  object:
    apiVersion: resources.azure.com/v1api20200601
    kind: ResourceGroup
    status: {conditions: [{type: Ready, status: "True", reason: Succeeded}]}
- why: a warning is retried
  want: Progressing
  object:
    apiVersion: resources.azure.com/v1api20200601
    kind: ResourceGroup
    status: {conditions: [{type: Ready, status: "False", severity: Warning}]}
- why: an error is not
  want: Failed
  object:
    apiVersion: resources.azure.com/v1api20200601
    kind: ResourceGroup
    status: {conditions: [{type: Ready, status: "False", severity: Error}]}
- why: the error is about an earlier spec
  want: Progressing
  object:
    apiVersion: resources.azure.com/v1api20200601
    kind: ResourceGroup
    metadata: {generation: 2}
    status: {conditions: [{type: Ready, status: "False", severity: Error, observedGeneration: 1}]}
