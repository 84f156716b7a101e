- why: nothing has been pushed to it yet
  want: Ready
  object: {apiVersion: image.openshift.io/v1, kind: ImageStream}
- why: an import failed
  want: Progressing
  object:
    apiVersion: image.openshift.io/v1
    kind: ImageStream
    status: {tags: [{conditions: [{type: ImportSuccess, status: "False"}]}]}
- why: it has no status to wait for
  want: Ready
  object: {apiVersion: build.openshift.io/v1, kind: BuildConfig}
- why: it has no status to wait for
  want: Ready
  object: {apiVersion: authorization.openshift.io/v1, kind: ClusterRole}
- why: it has no status to wait for
  want: Ready
  object: {apiVersion: config.openshift.io/v1, kind: ImageContentPolicy}
- why: it has no status to wait for
  want: Ready
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfig}
- why: it has no status to wait for
  want: Ready
  object: {apiVersion: network.openshift.io/v1, kind: EgressNetworkPolicy}
- why: it has no status to wait for
  want: Ready
  object: {apiVersion: oauth.openshift.io/v1, kind: OAuthClient}
- why: it has no status to wait for
  want: Ready
  object: {apiVersion: operator.openshift.io/v1alpha1, kind: ImageContentSourcePolicy}
- why: it has no status to wait for
  want: Ready
  object: {apiVersion: quota.openshift.io/v1, kind: ClusterResourceQuota}
- why: it uses no external DNS
  want: Ready
  object:
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    status: {conditions: [{type: Available, status: "True"}, {type: ExternalDNSReachable, status: Unknown}]}
- why: its release is being rolled out
  want: Progressing
  object:
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    status:
      conditions: [{type: Available, status: "True"}, {type: ClusterVersionProgressing, status: "True"}]
