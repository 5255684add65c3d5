{{- define "craig.api.spec" -}}
# The pause below, and the 160 seconds that the server may need.
terminationGracePeriodSeconds: 175
topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels:
        {{- include "craig.api.selector" . | nindent 8 }}
{{- end }}

{{- define "craig.api.container" -}}
ports:
  - {name: http, containerPort: 8000}
# The port listens only when the models are loaded, and their download may take long.
startupProbe:
  httpGet: {path: /health, port: http}
  periodSeconds: 5
  timeoutSeconds: 5
  failureThreshold: 360
livenessProbe:
  httpGet: {path: /health, port: http}
  periodSeconds: 20
  timeoutSeconds: 10
  failureThreshold: 6
readinessProbe:
  httpGet: {path: /health/ready, port: http}
  periodSeconds: 10
  timeoutSeconds: 10
# New requests still arrive until every proxy has learnt that the pod is stopping.
lifecycle:
  preStop:
    exec:
      command: [sleep, "10"]
{{- end }}

{{- define "craig.api.selector" -}}
{{ include "craig.selector" . }}
app.kubernetes.io/component: api
{{- end }}

{{- $values := .Values }}
{{- $flags := list "--host=0.0.0.0" "--port=8000" (include "craig.pipelineFlag" .) "--log-format=json" (print "--scoring=" (include "craig.scoring" .)) }}
{{- $env := dict "CRAIG_LLM_URL" $values.llm.url "CRAIG_LLM_MODEL" $values.llm.model "LANGFUSE_HOST" $values.langfuse.url }}
{{- $required := list "CRAIG_API_KEY" }}
{{- $claims := list }}

{{- if $values.monitoring.enabled }}
{{- $required = append $required "CRAIG_METRICS_KEY" }}
{{- end }}
{{- if $values.langfuse.url }}
{{- $required = concat $required (list "LANGFUSE_PUBLIC_KEY" "LANGFUSE_SECRET_KEY") }}
{{- end }}
{{- range $values.keys | empty | ternary list (concat $required $values.api.extraKeys $values.index.extraKeys) }}
{{- if not (get $values.keys .) }}
{{- fail (printf "keys.%s is missing, and these values need it. Add it." .) }}
{{- end }}
{{- end }}
{{- $keys := dict }}
{{- range concat $required (list "CRAIG_GROUP_KEYS" "CRAIG_METRICS_KEY" "CRAIG_LLM_API_KEY") }}
{{- $_ := set $keys . . }}
{{- end }}

{{- with include "craig.judgeUrl" . }}
{{- $_ := set $env "CRAIG_JUDGE_URL" . }}
{{- $_ := set $env "CRAIG_JUDGE_MODEL" ($values.judge.model | default $values.llm.model) }}
{{- $_ := set $keys "CRAIG_JUDGE_API_KEY" (empty $values.judge.url | ternary "CRAIG_LLM_API_KEY" "CRAIG_JUDGE_API_KEY") }}
{{- else }}
{{- if ne (include "craig.scoring" $) "off" }}{{ $_ := set $keys "CRAIG_JUDGE_API_KEY" "CRAIG_JUDGE_API_KEY" }}{{ end }}
{{- end }}
{{- /* The judge's cache holds users' text, with no retention. That of your own pipeline goes with its pod. */}}
{{- if not $values.pipeline }}
{{- $flags = append $flags "--set=evaluator.judge.cache=false" }}
{{- end }}
{{- range $values.settings }}
{{- if not (hasPrefix "indexer." .) }}{{ $flags = append $flags (print "--set=" .) }}{{ end }}
{{- end }}
{{- if $values.log.enabled }}
{{- /* A changed setting begins the run answers-2 beside it. */}}
{{- $flags = concat $flags (list "--log=/data/log/answers" (print "--log-days=" (int $values.log.days))) }}
{{- $claim := $values.log.volume.existingClaim | default (print (include "craig.name" .) "-log") }}
{{- $claims = list (dict "name" "log" "at" "/data/log" "persistentVolumeClaim" (dict "claimName" $claim)) }}
{{- end }}
{{- $script := list (print "exec craig serve" (include "craig.words" (concat $flags $values.api.flags))) }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "craig.metadata" (list . "") | nindent 2 }}
spec:
  replicas: {{ int $values.api.replicas }}
  # New pods restart until the index job is done, and that may take as long as the job is allowed.
  progressDeadlineSeconds: 86400
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels:
      {{- include "craig.api.selector" . | nindent 6 }}
  template:
    {{- include "craig.pod" (dict "root" . "component" "api" "script" $script "env" $env "keys" $keys "required" $required "claims" $claims "spec" (include "craig.api.spec" .) "container" (include "craig.api.container" .)) | nindent 4 }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "craig.metadata" (list . "") | nindent 2 }}
spec:
  selector:
    {{- include "craig.api.selector" . | nindent 4 }}
  ports:
    - {name: http, port: 8000, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "craig.metadata" (list . "") | nindent 2 }}
spec:
  maxUnavailable: 1
  # Otherwise an outage of the model server, which makes every pod unready, would block the draining of nodes.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "craig.api.selector" . | nindent 6 }}
