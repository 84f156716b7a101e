- why: it is paused
  want: Ready
  object:
    apiVersion: numaplane.numaproj.io/v1alpha1
    kind: MonoVertexRollout
    status:
      phase: Deployed
      conditions:
      - {type: ChildResourceDeployed, status: "True"}
      - {type: ChildResourcesHealthy, status: "Unknown"}
      - {type: MonoVertexPausingOrPaused, status: "True"}
- why: its health is not known yet
  want: Progressing
  object:
    apiVersion: numaplane.numaproj.io/v1alpha1
    kind: MonoVertexRollout
    status:
      phase: Deployed
      conditions:
      - {type: ChildResourceDeployed, status: "True"}
      - {type: ChildResourcesHealthy, status: "Unknown"}
