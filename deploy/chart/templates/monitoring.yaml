{{- with .Values.monitoring }}
{{- if .enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  {{- include "craig.metadata" (list $ "") | nindent 2 }}
    {{- with .labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  jobLabel: app.kubernetes.io/name  # so the job is `craig`, as the rules expect
  selector:
    matchLabels:
      {{- include "craig.api.selector" $ | nindent 6 }}
  podMetricsEndpoints:
    - port: http
      path: /metrics
      authorization:
        type: Bearer
        credentials:
          name: {{ include "craig.secret" $ | quote }}
          key: CRAIG_METRICS_KEY
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "craig.metadata" (list $ "") | nindent 2 }}
    {{- with .labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  {{- $.Files.Get "files/alerts.yaml" | required "The chart lacks files/alerts.yaml." | nindent 2 }}
{{- end }}
{{- if .dashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "craig.metadata" (list $ "-dashboard") | nindent 2 }}
    grafana_dashboard: "1"
data:
  craig.json: {{ $.Files.Get "files/dashboard.json" | required "The chart lacks files/dashboard.json." | quote }}
{{- end }}
{{- end }}
