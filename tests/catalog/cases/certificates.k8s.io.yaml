- why: it is signed
  want: Ready
  object:
    apiVersion: certificates.k8s.io/v1
    kind: CertificateSigningRequest
    status: {certificate: Y2VydA==, conditions: [{type: Approved, status: "True"}]}
- why: approval comes before signing
  want: Progressing
  object:
    apiVersion: certificates.k8s.io/v1
    kind: CertificateSigningRequest
    status: {conditions: [{type: Approved, status: "True"}]}
- why: a denial is final
  want: Failed
  object:
    apiVersion: certificates.k8s.io/v1
    kind: CertificateSigningRequest
    status: {conditions: [{type: Denied, status: "True"}]}
