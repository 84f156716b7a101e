- why: nothing uses it yet
  want: Ready
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, status: {state: detached, robustness: unknown}}
- why: a replica is missing
  want: Progressing
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, status: {state: attached, robustness: degraded}}
- why: it has no status to wait for
  want: Ready
  object: {apiVersion: longhorn.io/v1beta2, kind: RecurringJob}
