- why: it is accepted
  want: Ready
  object:
    apiVersion: gateway.solo.io/v1
    kind: VirtualService
    status: {statuses: {edge: {state: Accepted}}}
- why: it is pending
  want: Progressing
  object: {apiVersion: gateway.solo.io/v1, kind: VirtualService, status: {statuses: {edge: {state: Pending}}}}
- why: an older release rejects it by number
  want: Failed
  object: {apiVersion: gateway.solo.io/v1, kind: VirtualService, status: {state: 2}}
