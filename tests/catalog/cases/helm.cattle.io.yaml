- why: it has no status to wait for
  want: Ready
  object: {apiVersion: helm.cattle.io/v1, kind: HelmChartConfig}
