{{- with .Values.keys }}
---
apiVersion: v1
kind: Secret
metadata:
  {{- include "craig.metadata" (list $ "-keys") | nindent 2 }}
data:
  {{- range $name, $value := . }}
  {{ quote $name }}: {{ b64enc $value | quote }}
  {{- end }}
{{- end }}
{{- with .Values.pipeline }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "craig.metadata" (list $ "-pipeline") | nindent 2 }}
data:
  pipeline.yaml: {{ quote . }}
{{- end }}
