apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: doorbuster
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: service}
  podMetricsEndpoints:
    - port: http
      path: /actuator/prometheus
      interval: 15s
      authorization:
        credentials: {name: doorbuster-scrape, key: metrics-key}
