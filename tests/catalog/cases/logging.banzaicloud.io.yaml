- why: no flow uses it yet
  want: Ready
  object: {apiVersion: logging.banzaicloud.io/v1beta1, kind: Output, status: {active: false}}
- why: it names an output that is not there
  want: Progressing
  object:
    apiVersion: logging.banzaicloud.io/v1beta1
    kind: Flow
    status: {active: true, problems: [dangling output reference]}
- why: it found a tenant
  want: Ready
  object: {apiVersion: logging.banzaicloud.io/v1beta1, kind: LoggingRoute, status: {tenants: [{name: a}]}}
- why: a tenant has a problem
  want: Progressing
  object:
    apiVersion: logging.banzaicloud.io/v1beta1
    kind: LoggingRoute
    status: {tenants: [{name: a}], problems: [no namespaces]}
