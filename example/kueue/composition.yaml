apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: kueue
spec:
  compositeTypeRef:
    apiVersion: example.org/v1
    kind: Training
  mode: Pipeline
  pipeline:
  - step: render
    functionRef:
      name: function-go-templating
    input:
      apiVersion: gotemplating.fn.crossplane.io/v1beta1
      kind: GoTemplate
      source: Inline
      inline:
        template: |
          {{- $xr := .observed.composite.resource }}
          apiVersion: workload.codeflare.dev/v1beta2
          kind: AppWrapper
          metadata:
            name: {{ $xr.metadata.name }}
            annotations:
              gotemplating.fn.crossplane.io/composition-resource-name: training
            labels:
              kueue.x-k8s.io/queue-name: {{ $xr.spec.queue }}
          spec:
            components:
            - template:
                apiVersion: batch/v1
                kind: Job
                metadata:
                  name: {{ $xr.metadata.name }}
                spec:
                  parallelism: {{ $xr.spec.workers }}
                  completions: {{ $xr.spec.workers }}
                  template:
                    spec:
                      restartPolicy: Never
                      containers:
                      - name: worker
                        image: registry.example.org/research/trainer:1.0
                        resources:
                          requests:
                            cpu: "8"
  - step: readiness
    functionRef:
      name: function-readiness
