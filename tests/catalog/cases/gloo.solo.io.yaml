- why: its installation accepts it
  want: Ready
  object: {apiVersion: gloo.solo.io/v1, kind: Upstream, status: {statuses: {edge: {state: Accepted}}}}
- why: an older release numbers the state
  want: Ready
  object: {apiVersion: gloo.solo.io/v1, kind: Upstream, status: {state: 1}}
- why: a second installation has a warning
  want: Progressing
  object:
    apiVersion: gloo.solo.io/v1
    kind: Upstream
    status: {statuses: {edge: {state: Accepted}, inner: {state: Warning}}}
- why: it is rejected
  want: Failed
  object:
    apiVersion: gloo.solo.io/v1
    kind: Upstream
    status: {statuses: {edge: {state: Rejected, reason: bad port}}}
- why: it is accepted
  want: Ready
  object:
    apiVersion: enterprise.gloo.solo.io/v1
    kind: AuthConfig
    status: {statuses: {edge: {state: Accepted}}}
- why: no installation has reported
  want: Progressing
  object: {apiVersion: enterprise.gloo.solo.io/v1, kind: AuthConfig, status: {statuses: {}}}
