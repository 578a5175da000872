# Replaces Java's trust store with truststore.p12 of the ConfigMap "doorbuster-trust".
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - path: trust.yaml
    target: {kind: Deployment, labelSelector: app.kubernetes.io/component=service}
