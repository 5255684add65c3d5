{{/* Begins with a letter, as a Service must, and leaves room for the endings of a CronJob's jobs. */}}
{{- define "craig.name" -}}
{{- $name := ternary .Release.Name (print "craig-" .Release.Name) (hasPrefix "craig" .Release.Name) -}}
{{- if or (gt (len $name) 40) (contains "." $name) -}}
{{- $name = print ($name | replace "." "-" | trunc 33) "-" (sha256sum $name | trunc 6) -}}
{{- end -}}
{{- $name -}}
{{- end }}

{{- define "craig.selector" -}}
app.kubernetes.io/name: craig
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "craig.labels" -}}
{{ include "craig.selector" . }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{/* Takes the root, and the name's ending. Further labels may follow it. */}}
{{- define "craig.metadata" -}}
{{- $root := first . -}}
name: {{ include "craig.name" $root }}{{ last . }}
namespace: {{ $root.Release.Namespace | quote }}
labels:
  {{- include "craig.labels" $root | nindent 2 }}
{{- end }}

{{- define "craig.secret" -}}
{{ .Values.existingSecret | default (print (include "craig.name" .) "-keys") }}
{{- end }}

{{- define "craig.onOpenShift" -}}
{{ if or .Values.route.enabled (.Capabilities.APIVersions.Has "security.openshift.io/v1") }}true{{ end }}
{{- end }}

{{/* YAML reads a bare `off` as false. */}}
{{- define "craig.scoring" -}}
{{ .Values.api.scoring | default "off" }}
{{- end }}

{{- define "craig.judgeUrl" -}}
{{- if and (ne (include "craig.scoring" .) "off") (or .Values.judge.url .Values.judge.model (not .Values.pipeline)) -}}
{{ .Values.judge.url | default .Values.llm.url }}
{{- end -}}
{{- end }}

{{/* Kubernetes expands $(NAME) in commands and variables, and turns $$ into $. */}}
{{- define "craig.literal" -}}
{{ toString . | replace "$" "$$" | toJson }}
{{- end }}

{{/* A list of words, for sh. */}}
{{- define "craig.words" -}}
{{ range . }} '{{ replace "'" "'\\''" . }}'{{ end }}
{{- end }}

{{- define "craig.pipelineFlag" -}}
--pipeline={{ if .Values.pipeline }}/etc/craig/pipeline/pipeline.yaml{{ else }}rag_server{{ end }}
{{- end }}

{{/*
What the API and the index job share. Takes `root`, the `component`, its `script` for sh, its `env`, its `keys` (each
variable's entry in the Secret), those of them that are `required`, its `claims`, and more for its `container` and `spec`.
*/}}
{{- define "craig.pod" -}}
{{- $root := .root -}}
{{- $values := $root.Values -}}
{{- $own := get $values .component -}}
{{- $name := include "craig.name" $root -}}

{{- $keys := merge .keys (dict "CRAIG_QDRANT_API_KEY" "CRAIG_QDRANT_API_KEY") -}}
{{- range $own.extraKeys }}{{ $_ := set $keys . . }}{{ end -}}
{{- $given := dict -}}
{{- range values $keys }}{{ $_ := set $given . (get $values.keys .) }}{{ end -}}

{{- $env := merge .env (dict "CRAIG_QDRANT_URL" $values.qdrant.url) $values.env -}}
{{- if not $values.models.download }}{{ $_ := set $env "HF_HUB_OFFLINE" "1" }}{{ end -}}

{{- $script := list "umask 0002  # the next pod may have another user id" -}}
{{- $volumes := list (dict "name" "data" "at" "/data" "emptyDir" dict) (dict "name" "tmp" "at" "/tmp" "emptyDir" dict) -}}
{{- $claims := .claims -}}
{{- if or $values.models.shared $values.models.volume.existingClaim -}}
{{- $claim := $values.models.volume.existingClaim | default (print $name "-models") -}}
{{- $claims = append $claims (dict "name" "models" "at" "/data/models" "persistentVolumeClaim" (dict "claimName" $claim)) -}}
{{- end -}}
{{- $volumes = concat $volumes $claims -}}
{{- if $values.pipeline -}}
{{- $volumes = append $volumes (dict "name" "pipeline" "at" "/etc/craig/pipeline" "configMap" (dict "name" (print $name "-pipeline"))) -}}
{{- end -}}
{{- with $values.caConfigMap -}}
{{- $volumes = append $volumes (dict "name" "ca" "at" "/etc/craig/ca" "configMap" (dict "name" .)) -}}
{{- /* Model downloads trust only this one file. `sed` ends each part with a line break. */ -}}
{{- $script = append $script "sed '' /etc/ssl/certs/ca-certificates.crt /etc/craig/ca/* >/tmp/ca.pem || exit" -}}
{{- $_ := set $env "SSL_CERT_FILE" "/tmp/ca.pem" -}}
{{- end -}}

{{- $security := dict "runAsNonRoot" true "seccompProfile" (dict "type" "RuntimeDefault") "fsGroupChangePolicy" "OnRootMismatch" -}}
{{- if not (include "craig.onOpenShift" $root) }}{{ $_ := set $security "fsGroup" 10001 }}{{ end -}}
{{- range $field, $value := $values.podSecurityContext }}{{ $_ := set $security $field $value }}{{ end -}}

metadata:
  labels:
    {{- include "craig.labels" $root | nindent 4 }}
    app.kubernetes.io/component: {{ .component }}
  annotations:
    checksum/config: {{ list $values.pipeline $given | toJson | sha256sum | quote }}
spec:
  automountServiceAccountToken: false
  # A Service named craig would set CRAIG_PORT, and others could set variables that craig reads.
  enableServiceLinks: false
  # Process 1 ignores SIGTERM unless it has a handler, which neither sh nor a server that is still loading has.
  shareProcessNamespace: true
  securityContext: {{ toJson $security }}
  {{- with $values.image.pullSecrets }}
  imagePullSecrets:
    {{- range . }}
    - name: {{ quote . }}
    {{- end }}
  {{- end }}
  {{- with $values.nodeSelector }}
  nodeSelector: {{ toJson . }}
  {{- end }}
  {{- with $values.tolerations }}
  tolerations: {{ toJson . }}
  {{- end }}
  {{- .spec | nindent 2 }}
  containers:
    - name: {{ .component }}
      image: {{ print $values.image.repository ":" ($values.image.tag | default $root.Chart.AppVersion) | quote }}
      imagePullPolicy: {{ $values.image.pullPolicy }}
      command:
        - sh
        - -c
        - {{ concat $script .script | join "\n" | replace "$" "$$" | toYaml | indent 8 | trim }}
      env:
        {{- range $variable, $value := $env }}
        {{- if ne (toString $value) "" }}
        - name: {{ quote $variable }}
          value: {{ include "craig.literal" $value }}
        {{- end }}
        {{- end }}
        {{- if and (not (hasKey $env "OMP_NUM_THREADS")) (dig "requests" "cpu" "" ($own.resources | default dict)) }}
        # Otherwise there is a thread for each of the node's cores.
        - name: OMP_NUM_THREADS
          valueFrom:
            resourceFieldRef: {resource: requests.cpu, divisor: "1"}
        {{- end }}
        {{- range $variable, $key := $keys }}
        - name: {{ quote $variable }}
          valueFrom:
            secretKeyRef:
              name: {{ include "craig.secret" $root | quote }}
              key: {{ quote $key }}
              optional: {{ not (has $key (concat $.required $own.extraKeys)) }}
        {{- end }}
      resources: {{ $own.resources | default dict | toJson }}
      securityContext:
        allowPrivilegeEscalation: false
        readOnlyRootFilesystem: true
        capabilities: {drop: [ALL]}
      terminationMessagePolicy: FallbackToLogsOnError
      {{- with .container }}
      {{- . | nindent 6 }}
      {{- end }}
      volumeMounts:
        {{- range $volumes }}
        - name: {{ .name }}
          mountPath: {{ quote .at }}
          readOnly: {{ or (hasKey . "configMap") (dig "persistentVolumeClaim" "readOnly" false .) }}
        {{- end }}
  volumes:
    {{- range $volumes }}
    - {{ omit . "at" | toJson }}
    {{- end }}
{{- end }}
