# Prometheus for one `craig serve` on this machine.
global:
  scrape_interval: 15s
  evaluation_interval: 15s
rule_files:
  - chart/files/alerts.yaml
scrape_configs:
  - job_name: craig
    static_configs:
      - targets: ["127.0.0.1:8000"]
    # A server with keys, or one that another user runs, wants CRAIG_METRICS_KEY:
    # authorization: {credentials_file: /etc/prometheus/craig-metrics-key}
