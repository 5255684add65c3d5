{{- $values := .Values }}
{{- range $name, $wanted := dict "index" $values.index.sources "models" $values.models.shared "log" $values.log.enabled }}
{{- $volume := (get $values $name).volume }}
{{- if and $wanted (not $volume.existingClaim) }}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  {{- include "craig.metadata" (list $ (print "-" $name)) | nindent 2 }}
  {{- if ne $name "models" }}
  annotations:
    helm.sh/resource-policy: keep
  {{- end }}
spec:
  accessModes: [{{ eq $name "index" | ternary "ReadWriteOnce" "ReadWriteMany" }}]
  {{- with $volume.storageClass }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests:
      storage: {{ quote $volume.size }}
{{- end }}
{{- end }}
