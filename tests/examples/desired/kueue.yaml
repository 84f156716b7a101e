training:
  apiVersion: workload.codeflare.dev/v1beta2
  kind: AppWrapper
  metadata:
    labels:
      kueue.x-k8s.io/queue-name: research
    name: ranker
  spec:
    components:
    - template:
        apiVersion: batch/v1
        kind: Job
        metadata:
          name: ranker
        spec:
          completions: 4
          parallelism: 4
          template:
            spec:
              containers:
              - image: registry.example.org/research/trainer:1.0
                name: worker
                resources:
                  requests:
                    cpu: '8'
              restartPolicy: Never
