# Example Prometheus rules. docs/monitoring.md has a runbook entry for each.
groups:
  - name: gias
    rules:
      - alert: GiasNodeDown
        expr: up{job="gias"} == 0
        for: 2m
        labels: { severity: page }
        annotations: { summary: "{{ $labels.instance }} does not answer" }
      - alert: GiasDatabaseAway
        expr: gias_database_up == 0 or gias_stale_seconds > 0
        for: 1m
        labels: { severity: page }
        annotations: { summary: "{{ $labels.instance }} cannot reach PostgreSQL" }
      - alert: GiasErrors
        expr: >
          sum(rate(gias_graphql_errors_total{code="INTERNAL"}[5m])) > 0.1
          or sum(rate(gias_http_request_duration_seconds_count{status="500"}[5m])) > 0.1
        for: 5m
        labels: { severity: page }
        annotations: { summary: Requests fail with internal errors }
      - alert: GiasShedding
        expr: >
          sum(rate(gias_http_request_duration_seconds_count{status="503"}[5m]))
          / sum(rate(gias_http_request_duration_seconds_count[5m])) > 0.01
        for: 5m
        labels: { severity: page }
        annotations: { summary: More than 1% of requests are turned away }
      - alert: GiasSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(gias_graphql_operation_duration_seconds_bucket{type="query"}[10m]))) > 1
        for: 10m
        labels: { severity: ticket }
        annotations: { summary: One query in a hundred takes over a second }
      - alert: GiasPublishingLate
        expr: max(gias_publishing_lag_seconds) > 300
        labels: { severity: page }
        annotations: { summary: A committed change has not reached the public }
      - alert: GiasNodeBehind
        expr: gias_served_revision < (gias_published_revision offset 2m)
        for: 1m
        labels: { severity: ticket }
        annotations: { summary: "{{ $labels.instance }} serves an old revision" }
      - alert: GiasQueueStuck
        expr: max(gias_queue_wait_seconds) > 900
        labels: { severity: ticket }
        annotations: { summary: A job has waited 15 minutes for a worker }
      - alert: GiasJobFailing
        expr: max by (kind) (gias_job_failing) == 1
        labels: { severity: ticket }
        annotations: { summary: "The last run of {{ $labels.kind }} failed or was held" }
      - alert: GiasDailyJobOverdue
        expr: max by (kind) (gias_job_last_success_age_seconds{kind=~"daily|refresh|extracts"}) > 26 * 3600
        labels: { severity: ticket }
        annotations: { summary: "{{ $labels.kind }} has not succeeded for over a day" }
