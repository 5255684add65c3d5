{{- /* An answer may take the generator's ten minutes. A stream must not be buffered, which OpenShift's router never does. */}}
{{- $router := dict "haproxy.router.openshift.io/timeout" "660s" }}
{{- $nginx := dict "nginx.ingress.kubernetes.io/proxy-buffering" "off" "nginx.ingress.kubernetes.io/proxy-read-timeout" "660" }}
{{- $name := include "craig.name" . }}
{{- with .Values.ingress }}
{{- if .enabled }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "craig.metadata" (list $ "") | nindent 2 }}
  annotations:
    {{- merge dict .annotations (include "craig.onOpenShift" $ | empty | ternary $nginx $router) | toYaml | nindent 4 }}
spec:
  {{- with .className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  tls:
    - hosts: [{{ quote .host }}]
      {{- with .tlsSecret }}
      secretName: {{ quote . }}
      {{- end }}
  rules:
    - host: {{ quote .host }}
      http:
        paths:
          - path: /v1
            pathType: Prefix
            backend:
              service:
                name: {{ $name }}
                port: {name: http}
{{- end }}
{{- end }}
{{- with .Values.route }}
{{- if .enabled }}
---
apiVersion: route.openshift.io/v1
kind: Route
metadata:
  {{- include "craig.metadata" (list $ "") | nindent 2 }}
  annotations:
    {{- merge dict .annotations $router | toYaml | nindent 4 }}
spec:
  {{- with .host }}
  host: {{ quote . }}
  {{- end }}
  path: /v1
  to: {kind: Service, name: {{ $name }}, weight: 100}
  port: {targetPort: http}
  # No redirect: a client that used plain HTTP would go on sending its key that way first.
  tls: {termination: edge, insecureEdgeTerminationPolicy: None}
{{- end }}
{{- end }}
