{{- /* What values.schema.json cannot say, or not with the mend. This renders nothing. */ -}}
{{- $values := .Values -}}

{{- if and $values.keys $values.existingSecret -}}
{{- fail "keys and existingSecret both name the keys. Drop one of the two." -}}
{{- end -}}
{{- $known := splitList " " "CRAIG_API_KEY CRAIG_GROUP_KEYS CRAIG_METRICS_KEY CRAIG_LLM_API_KEY CRAIG_JUDGE_API_KEY CRAIG_QDRANT_API_KEY LANGFUSE_PUBLIC_KEY LANGFUSE_SECRET_KEY CRAIG_MEDIAWIKI_USER CRAIG_MEDIAWIKI_PASSWORD CRAIG_CONFLUENCE_USER CRAIG_CONFLUENCE_TOKEN CRAIG_SITEMAP_USER CRAIG_SITEMAP_TOKEN" -}}
{{- $known = concat $known $values.api.extraKeys $values.index.extraKeys -}}
{{- range $name, $_ := $values.keys -}}
{{- if not (has $name $known) -}}
{{- fail (printf "keys.%s would reach no pod. Add it to api.extraKeys or index.extraKeys, or use one of %s." $name (join ", " $known)) -}}
{{- end -}}
{{- end -}}

{{- $chosen := dict "CRAIG_LLM_URL" "llm.url" "CRAIG_LLM_MODEL" "llm.model" "CRAIG_JUDGE_URL" "judge.url" "CRAIG_JUDGE_MODEL" "judge.model" "CRAIG_QDRANT_URL" "qdrant.url" "LANGFUSE_HOST" "langfuse.url" "SSL_CERT_FILE" "caConfigMap" "CRAIG_HOME" "index.volume" "HF_HOME" "models.volume" -}}
{{- range $name, $value := $values.env -}}
{{- if or (has $name $known) (regexMatch "(?i)(KEYS?|TOKEN|PASSWORD|SECRET)$" $name) (regexMatch "://[^/]*@" (toString $value)) -}}
{{- fail (printf "env.%s holds a key, which every reader of the pod would see. Put it into the Secret, and name it in api.extraKeys or index.extraKeys if it is your own." $name) -}}
{{- else if hasKey $chosen $name -}}
{{- fail (printf "env.%s is the chart's to set. Use %s instead." $name (get $chosen $name)) -}}
{{- end -}}
{{- end -}}

{{- range $values.settings -}}
{{- if regexMatch "^(retriever|indexer)\\.(url|path|home)=" . -}}
{{- fail (printf "settings has %s, but the index is the one at qdrant.url. Set that instead." (first (splitList "=" .))) -}}
{{- else if regexMatch "^indexer\\.(embedder|collection|api_key)[.=]" . -}}
{{- fail (printf "settings has %s, which the API would not follow. Write retriever in place of indexer, and both get it." (first (splitList "=" .))) -}}
{{- end -}}
{{- end -}}

{{- $flags := dict "set" "settings" "pipeline" "pipeline" "scoring" "api.scoring" "log" "log.enabled" "log-days" "log.days" "qdrant-url" "qdrant.url" "llm-url" "llm.url" "llm-model" "llm.model" "judge-url" "judge.url" "judge-model" "judge.model" "host" "ingress or route" "port" "ingress or route" -}}
{{- range $values.api.flags -}}
{{- $flag := first (splitList "=" .) -}}
{{- with get $flags (trimPrefix "--" $flag) -}}
{{- fail (printf "api.flags has %s, which is the chart's to set. Use %s instead." $flag .) -}}
{{- end -}}
{{- end -}}

{{- if $values.pipeline -}}
{{- $components := get (fromYaml $values.pipeline) "components" -}}
{{- if not (kindIs "map" $components) -}}
{{- fail "pipeline must be the text of a graph, and not its name. Give it with --set-file pipeline=FILE." -}}
{{- end -}}
{{- range $name, $part := ternary $components dict (not (empty $values.index.sources)) -}}
{{- if hasSuffix ".DocumentIndexer" (toString $part.type) -}}
{{- fail (printf "pipeline has the indexer %s, which could differ from its retriever. Remove it, and put indexer.NAME=VALUE into settings." $name) -}}
{{- else if and (hasSuffix ".ContextRetriever" (toString $part.type)) (ne $name "retriever") -}}
{{- fail (printf "pipeline calls its retriever %s, so the index job would miss its settings. Call it retriever." $name) -}}
{{- end -}}
{{- end -}}
{{- else if not (and $values.llm.url $values.llm.model) -}}
{{- fail "llm.url and llm.model may be empty only with your own pipeline. Name your model server and its model." -}}
{{- else if not (or $values.models.download $values.models.shared $values.models.volume.existingClaim) -}}
{{- fail "models.download is false, so the pods would have no models. Name a claim that holds them in models.volume.existingClaim." -}}
{{- end -}}

{{- range $number, $source := $values.index.sources -}}
{{- if ne (len (pick $source "claim" "mediawiki" "confluence" "sitemap")) 1 -}}
{{- fail (printf "index.sources[%d] must have exactly one of claim, mediawiki, confluence and sitemap. Give each its own entry." $number) -}}
{{- else if and $source.folder (or (not $source.claim) (has ".." (splitList "/" $source.folder))) -}}
{{- fail (printf "index.sources[%d].folder must be a folder within a claim. Correct it, or drop it." $number) -}}
{{- end -}}
{{- /* The outer one's command could index the inner one before it has its groups. */ -}}
{{- range $place, $outer := $values.index.sources -}}
{{- if and $source.claim $outer.claim (ne $place $number) (hasPrefix (include "craig.folder" $outer | printf "%s/") (include "craig.folder" $source | printf "%s/")) -}}
{{- fail (printf "index.sources[%d] lies within index.sources[%d], so its pages could get the wrong groups. Name folders that lie side by side." $number $place) -}}
{{- end -}}
{{- end -}}
{{- end -}}

{{- if and $values.log.enabled (eq (include "craig.scoring" .) "off") -}}
{{- fail "log.enabled keeps scored requests, and api.scoring is off. Change one of the two." -}}
{{- end -}}
{{- if and $values.ingress.enabled (not $values.ingress.host) -}}
{{- fail "ingress.host is empty. Give the name under which the API is to be reached." -}}
{{- end -}}
{{- if and $values.ingress.enabled $values.networkPolicy.enabled (not (or $values.ingress.controllerNamespace $values.networkPolicy.from (include "craig.onOpenShift" .))) -}}
{{- fail "The network policy would shut your ingress controller out. Set ingress.controllerNamespace, or networkPolicy.from." -}}
{{- end -}}
