# A Kafka of three nodes in this namespace. Needs a Strimzi operator that watches it.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - kafka.yaml
patches:
  - path: client.yaml
    target: {kind: Deployment, labelSelector: app.kubernetes.io/component=service}
