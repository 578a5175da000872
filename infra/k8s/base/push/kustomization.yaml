apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
  - disruption-budget.yaml
components:
  - ../workload
labels:
  - pairs:
      app.kubernetes.io/part-of: doorbuster
      app.kubernetes.io/component: service
    includeTemplates: true
