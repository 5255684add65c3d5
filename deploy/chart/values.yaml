# docs/deploying.md explains these in context.

# There is no published image. Build the Dockerfile, and push it to your own registry.
image:
  repository: craig-haystack
  tag: ""  # by default, the chart's appVersion
  pullPolicy: IfNotPresent
  pullSecrets: []  # names of Secrets

# The OpenAI-compatible server that rephrases and answers, such as vLLM.
llm:
  url: http://vllm:8000/v1
  model: openai/gpt-oss-20b
# The one that judges. What is empty is taken from `llm`. If both are empty, your own `pipeline` keeps its judge.
# Name the model if scores must stay comparable when `llm.model` changes.
judge:
  url: ""
  model: ""
qdrant:
  url: http://qdrant:6333
langfuse:
  url: ""  # traces hold your users' questions

# The Secret that holds the keys, under the names of their variables. By default, it is NAME-keys, as in craig-keys.
existingSecret: ""
# Or give them here, such as CRAIG_API_KEY, and the chart makes that Secret.
keys: {}

# The text of your own graph, best given with --set-file pipeline=rag.yaml. By default, it is rag_server.
pipeline: ""
# As for craig's --set, such as retriever.top_k=8 or indexer.chunk_size=600. Each goes to the pods that it concerns.
settings: []
# Further variables for all pods, such as HTTPS_PROXY. Keys are refused here.
env: {}
# A ConfigMap with your company's certificate authorities in PEM. They are trusted beside the public ones.
caConfigMap: ""

api:
  replicas: 2
  scoring: inline  # or background, "off"
  flags: []  # further ones of `craig serve`, such as --score-share=0.2
  extraKeys: []  # further keys from the Secret that your pipeline reads
  # The models compute with as many threads as cores are requested.
  resources:
    requests: {cpu: 2, memory: 3Gi, ephemeral-storage: 4Gi}
    limits: {memory: 6Gi}

index:
  # With no source, there is no job, and the API reads a collection that you fill yourself.
  #   - {claim: manuals, folder: handbook}
  #   - {claim: manuals, folder: personnel, groups: [hr, board]}
  #   - {mediawiki: "https://wiki.example.com", flags: [--open]}  # or confluence, sitemap
  sources: []
  schedule: "0 3 * * *"
  timeZone: Etc/UTC
  extraKeys: []
  resources:
    requests: {cpu: 2, memory: 2Gi, ephemeral-storage: 2Gi}
    limits: {memory: 6Gi}
  # ReadWriteOnce, for the wikis' copies and the job's lock. It survives `helm uninstall`.
  volume: {size: 10Gi, storageClass: "", existingClaim: ""}

models:
  download: true  # false forbids downloads, also in the network policy
  shared: false  # true keeps one cache for all pods; otherwise each new pod downloads its own
  # ReadWriteMany. Naming a claim implies `shared`.
  volume: {size: 20Gi, storageClass: "", existingClaim: ""}

# The log holds your users' questions and feedback.
log:
  enabled: false
  days: 30
  # ReadWriteMany, with working file locks. It survives `helm uninstall`.
  volume: {size: 10Gi, storageClass: "", existingClaim: ""}

# Either one exposes only /v1, over TLS.
ingress:
  enabled: false
  host: ""
  className: ""
  tlsSecret: ""  # by default, the controller's own certificate
  controllerNamespace: ""  # which the network policy lets in
  annotations: {}
route:
  enabled: false
  host: ""  # by default, OpenShift chooses one
  annotations: {}

networkPolicy:
  enabled: true
  from: []  # peers that may reach the API, besides this namespace, the ingress controller and Prometheus
  # For a host in one of the addresses above, egress rules in place of the one that the chart derives.
  #   wiki.example.com: [{to: [{ipBlock: {cidr: 192.0.2.7/32}}], ports: [{port: 443}]}]
  hosts: {}
  extraEgress: []  # rules for all pods, as for an address in your own pipeline

monitoring:
  enabled: false  # a PodMonitor and a PrometheusRule, for the Prometheus Operator
  namespace: ""  # of Prometheus; by default monitoring, or on OpenShift openshift-user-workload-monitoring
  labels: {}  # by which your Prometheus selects the two
  dashboard: false  # a ConfigMap for Grafana's sidecar

# OpenShift assigns the ids. Elsewhere, the user is the image's, and fsGroup is 10001.
podSecurityContext: {}
nodeSelector: {}
tolerations: []
