{{- define "craig.namespacePeer" -}}
{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: {{ quote . }}}}}
{{- end }}

{{/*
The egress rules for an address. A policy knows no host names, and sees the port of a Service's pods, which need not be
the address's. So a Service opens its namespace, and any other name opens its port.
*/}}
{{- define "craig.egress" -}}
{{- $url := urlParse (contains "://" .url | ternary .url (print "http://" .url)) -}}
{{- $host := lower $url.hostname | trimSuffix "." -}}
{{- $port := regexFind ":[0-9]+$" $url.host | trimPrefix ":" | default (eq $url.scheme "https" | ternary "443" "80") | atoi -}}
{{- if hasKey .hosts $host -}}
{{- range get .hosts $host }}
- {{ toJson . }}
{{- end }}
{{- else if regexMatch "^[0-9.]+$|:" $host }}
- to: [{ipBlock: {cidr: {{ print $host (contains ":" $host | ternary "/128" "/32") | quote }}}}]
  ports: [{port: {{ $port }}}]
{{- else if not (contains "." $host) }}
- to: [{podSelector: {}}]
{{- else if regexMatch "^([^.]+\\.){2,3}svc(\\.cluster\\.local)?$" $host }}
- to: [{{ include "craig.namespacePeer" (regexReplaceAll "^.*\\.([^.]+)\\.svc(\\.cluster\\.local)?$" $host "${1}") }}]
{{- else }}
- ports: [{port: {{ $port }}}]
{{- end }}
{{- end }}

{{- if .Values.networkPolicy.enabled }}
{{- $values := .Values }}
{{- $policy := $values.networkPolicy }}
{{- $onOpenShift := include "craig.onOpenShift" . }}
{{- $hub := $values.env.HTTPS_PROXY | default $values.env.HF_ENDPOINT }}
{{- $both := list $values.qdrant.url $values.env.CRAIG_PROXY ($values.models.download | ternary $hub "") }}
{{- $urls := dict "api" (concat $both (list $values.llm.url (include "craig.judgeUrl" .) $values.langfuse.url)) }}
{{- with $values.index.sources }}
{{- $wikis := $both }}
{{- range . }}{{ $wikis = append $wikis (coalesce .mediawiki .confluence .sitemap) }}{{ end }}
{{- $_ := set $urls "index" $wikis }}
{{- end }}

{{- /* A misspelt host would leave its port open to every address. */}}
{{- $used := list }}
{{- range concat $urls.api ($urls.index | default list) | compact }}
{{- $used = append $used ((urlParse (contains "://" . | ternary . (print "http://" .))).hostname | lower | trimSuffix ".") }}
{{- end }}
{{- range keys $policy.hosts }}
{{- if not (has . $used) }}
{{- fail (printf "networkPolicy.hosts has %s, which is none of %s. Correct it, or use networkPolicy.extraEgress." . (uniq $used | join ", ")) }}
{{- end }}
{{- end }}

{{- range $component, $addresses := $urls }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "craig.metadata" (list $ (print "-" $component)) | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "craig.selector" $ | nindent 6 }}
      app.kubernetes.io/component: {{ $component }}
  policyTypes: [Ingress, Egress]
  {{- if eq $component "api" }}
  ingress:
    - ports: [{port: 8000}]
      from:
        - podSelector: {}
        {{- if and $onOpenShift (or $values.route.enabled $values.ingress.enabled) }}
        - namespaceSelector: {matchLabels: {policy-group.network.openshift.io/ingress: ""}}
        {{- end }}
        {{- if and $values.ingress.enabled $values.ingress.controllerNamespace }}
        - {{ include "craig.namespacePeer" $values.ingress.controllerNamespace }}
        {{- end }}
        {{- if $values.monitoring.enabled }}
        - {{ include "craig.namespacePeer" ($values.monitoring.namespace | default (empty $onOpenShift | ternary "monitoring" "openshift-user-workload-monitoring")) }}
        {{- end }}
        {{- range $policy.from }}
        - {{ toJson . }}
        {{- end }}
  {{- end }}
  egress:
    # The resolver may be a pod, or a cache on the node.
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
    - to: [{{ include "craig.namespacePeer" "openshift-dns" }}]
      ports: [{port: 5353, protocol: UDP}, {port: 5353, protocol: TCP}]
    {{- $rules := list }}
    {{- range compact $addresses }}
    {{- $rules = append $rules (include "craig.egress" (dict "url" . "hosts" $policy.hosts) | trim) }}
    {{- end }}
    {{- uniq $rules | join "\n" | nindent 4 }}
    {{- if and $values.models.download (not $hub) }}
    # Models come from changing public addresses.
    - to:
        - ipBlock: {cidr: 0.0.0.0/0, except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]}
        - ipBlock: {cidr: "2000::/3"}
      ports: [{port: 443}]
    {{- end }}
    {{- range $policy.extraEgress }}
    - {{ toJson . }}
    {{- end }}
{{- end }}
{{- end }}
