rules:
# A volume that no pod uses is detached, and its robustness is then unknown.
- match: {group: longhorn.io, kind: Volume}
  checks:
    waiting:
    - {field: status.robustness, in: [degraded, faulted]}
    - {field: status.restoreRequired, in: [true]}
    - {condition: Scheduled, status: ["False"]}
    ready:
    - {field: status.state, in: [attached, detached]}
- match: {group: longhorn.io, kind: RecurringJob}
  exists: true
