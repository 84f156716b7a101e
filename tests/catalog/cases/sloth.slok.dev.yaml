- why: its rules are generated
  want: Ready
  object: {apiVersion: sloth.slok.dev/v1, kind: PrometheusServiceLevel, status: {promOpRulesGenerated: true}}
- why: generating them failed
  want: Progressing
  object: {apiVersion: sloth.slok.dev/v1, kind: PrometheusServiceLevel, status: {promOpRulesGenerated: false}}
