# Alerts for `craig serve`. The replicas of one namespace count as one service.
groups:
  - name: craig-service
    rules:
      - alert: CraigDown
        expr: max by (namespace) (up{job="craig"}) == 0 or absent(up{job="craig"})
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: No replica gives its metrics.
          description: Either none is running, or Prometheus lacks the key. The other alerts are blind meanwhile.
      - alert: CraigModelDown
        expr: min by (namespace) (craig_part_up{part="model"}) == 0
        for: 30s
        labels: {severity: critical}
        annotations:
          summary: The model that writes the answers is down.
          description: The server's standard error names its address and the cause.
      - alert: CraigIndexDown
        expr: min by (namespace) (craig_part_up{part="index"}) == 0
        for: 30s
        labels: {severity: critical}
        annotations:
          summary: The index cannot be searched.
          description: The server's standard error has the cause.
      - alert: CraigJudgeDown
        expr: min by (namespace) (craig_part_up{part="judge"}) == 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: The judge's model is down.
          description: Answers go on, but without scores, so a loss of quality would not show.
      - alert: CraigRequestsFailing
        expr: |
          sum by (namespace) (increase(craig_errors_total{cause=~"model|search|pipeline|busy"}[10m]))
            > clamp_min(0.05 * sum by (namespace) (increase(craig_requests_total{route="chat"}[10m])), 3)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: More than one request in twenty fails.
          description: The dashboard shows the errors by their cause.
      - alert: CraigScoresFailing
        expr: |
          sum by (namespace) (increase(craig_scorings_total{metric="overall", status="failed"}[30m]))
            > clamp_min(0.2 * sum by (namespace) (increase(craig_scorings_total{metric="overall"}[30m])), 3)
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: More than one answer in five lacks a score that it should have.
          description: The means leave these answers out. The server's standard error has the causes.
      - alert: CraigLogDropping
        expr: |
          sum by (namespace) (increase(craig_dropped_total{what=~"record|rating"}[10m])) > 0
            or min by (namespace) (craig_part_up{part="log"}) == 0
        labels: {severity: warning}
        annotations:
          summary: Answers or ratings are not reaching the log.
          description: Its disk may be full, read-only or stalled.
      - alert: CraigIndexStale
        expr: max by (namespace) (craig_index_age_seconds) > 2 * 86400
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: No update of the index has finished for two days.
          description: Look at the job that runs `craig index`.

  # The last three hours are held against the week before them. A change must exceed both 0.1 and three standard errors,
  # so that a few unlucky answers raise no alarm. Until that week has 20 answers, fixed values stand in for it.
  - name: craig-quality
    interval: 1m
    rules:
      - record: craig:faithfulness:count3h
        expr: sum by (namespace) (increase(craig_score_count{metric="faithfulness"}[3h]))
      - record: craig:faithfulness:mean3h
        expr: sum by (namespace) (increase(craig_score_sum{metric="faithfulness"}[3h])) / (craig:faithfulness:count3h >= 10)
      - record: craig:faithfulness:usual
        expr: |
          sum by (namespace) (increase(craig_score_sum{metric="faithfulness"}[7d] offset 3h))
            / (sum by (namespace) (increase(craig_score_count{metric="faithfulness"}[7d] offset 3h)) >= 20)
            or 0 * craig:faithfulness:count3h + 0.8
      - alert: CraigFaithfulnessFalling
        expr: |
          craig:faithfulness:mean3h < craig:faithfulness:usual - clamp_min(
            3 * sqrt(clamp_min(craig:faithfulness:usual * (1 - craig:faithfulness:usual), 0.09) / craig:faithfulness:count3h),
            0.1)
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Faithfulness has fallen to {{ $value | printf "%.2f" }}.
          description: A refusal scores 0 too. `craig report` on the log shows the answers and their verdicts.
      - record: craig:declined:count3h
        expr: sum by (namespace) (increase(craig_judged_answers_total[3h]))
      - record: craig:declined:mean3h
        expr: sum by (namespace) (increase(craig_judged_answers_total{outcome="declined"}[3h])) / (craig:declined:count3h >= 10)
      - record: craig:declined:usual
        expr: |
          sum by (namespace) (increase(craig_judged_answers_total{outcome="declined"}[7d] offset 3h))
            / (sum by (namespace) (increase(craig_judged_answers_total[7d] offset 3h)) >= 20)
            or 0 * craig:declined:count3h + 0.2
      - alert: CraigUnansweredRising
        expr: |
          craig:declined:mean3h > craig:declined:usual + clamp_min(
            3 * sqrt(clamp_min(craig:declined:usual * (1 - craig:declined:usual), 0.09) / craig:declined:count3h),
            0.1)
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: The model declines {{ $value | humanizePercentage }} of the questions.
          description: '`craig report` on the log lists them by topic, under "Pages to write".'
