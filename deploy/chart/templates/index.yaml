{{- define "craig.folder" -}}
{{ print "/manuals/" .claim "/" (.folder | default "") | clean }}
{{- end }}

{{- if .Values.index.sources }}
{{- $values := .Values }}
{{- $credentials := dict "mediawiki" (list "CRAIG_MEDIAWIKI_USER" "CRAIG_MEDIAWIKI_PASSWORD") "confluence" (list "CRAIG_CONFLUENCE_USER" "CRAIG_CONFLUENCE_TOKEN") "sitemap" (list "CRAIG_SITEMAP_USER" "CRAIG_SITEMAP_TOKEN") }}
{{- $shared := list (include "craig.pipelineFlag" .) }}
{{- range $values.settings }}
{{- if regexMatch "^(indexer\\.|retriever\\.(embedder|collection|api_key)[.=])" . }}
{{- $shared = append $shared (print "--set=" .) }}
{{- end }}
{{- end }}

{{- /* The CronJob keeps only its own jobs apart. The lock also covers that of an upgrade, and one started by hand. */}}
{{- $script := list "exec 9>>/data/home/index.lock" "flock -n 9 || { echo 'Waiting for another index job.' >&2; flock 9; } || exit" "status=0" }}
{{- $home := $values.index.volume.existingClaim | default (print (include "craig.name" .) "-index") }}
{{- $claims := list (dict "name" "home" "at" "/data/home" "persistentVolumeClaim" (dict "claimName" $home)) }}
{{- $keys := dict }}

{{- /* Each source has a command, because --groups holds for all that a command names. */}}
{{- range $source := $values.index.sources }}
{{- $words := $shared }}
{{- with $source.claim }}
{{- $volume := dict "claimName" . "readOnly" true }}
{{- $claims = append $claims (dict "name" (print "manuals-" (sha256sum . | trunc 8)) "at" (print "/manuals/" .) "persistentVolumeClaim" $volume) }}
{{- $words = append $words (include "craig.folder" $source) }}
{{- end }}
{{- range $kind, $url := pick $source "mediawiki" "confluence" "sitemap" }}
{{- $words = append $words (print "--" $kind "=" $url) }}
{{- range get $credentials $kind }}{{ $_ := set $keys . . }}{{ end }}
{{- end }}
{{- with $source.groups }}{{ $words = append $words (print "--groups=" (join "," .)) }}{{ end }}
{{- $words = concat $words ($source.flags | default list) }}
{{- $script = append $script (print "craig index" (include "craig.words" $words) " || status=$?") }}
{{- end }}
{{- $script = append $script "exit $status" }}

{{- $pod := include "craig.pod" (dict "root" . "component" "index" "script" $script "env" dict "keys" $keys "required" list "claims" (uniq $claims) "spec" "restartPolicy: Never") }}
{{- $job := printf "backoffLimit: 4\nactiveDeadlineSeconds: 86400\ntemplate:%s" (nindent 2 $pod) }}
apiVersion: batch/v1
kind: CronJob
metadata:
  {{- include "craig.metadata" (list . "-index") | nindent 2 }}
spec:
  schedule: {{ quote $values.index.schedule }}
  timeZone: {{ quote $values.index.timeZone }}
  concurrencyPolicy: Forbid
  jobTemplate:
    metadata:
      labels:
        {{- include "craig.labels" . | nindent 8 }}
    spec:
      {{- $job | nindent 6 }}
---
# No hook: after the install, one would wait for the API, which waits for the index. Before it, its volumes are missing.
# A job cannot be changed, so each revision has its own. The digest serves tools that always render revision 1.
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "craig.metadata" (list . (print "-index-" (print .Release.Revision $job | sha256sum | trunc 8))) | nindent 2 }}
spec:
  {{- $job | nindent 2 }}
{{- end }}
