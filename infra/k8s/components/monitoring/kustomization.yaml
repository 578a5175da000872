# For the Prometheus Operator and Grafana's dashboard sidecar. Needs the Secret "doorbuster-scrape".
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - pod-monitor.yaml
  - alerts.yaml
configMapGenerator:
  - name: doorbuster-dashboard
    files: [doorbuster.json=dashboard.json]
    options:
      labels: {grafana_dashboard: "1"}
