# Scales the services whose work arrives by Kafka. Needs KEDA, and the Secret "doorbuster-keda".
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - scaling.yaml
patches:
  # KEDA owns the number of replicas now.
  - target: {kind: Deployment, name: order|distribution|push}
    patch: |-
      - {op: remove, path: /spec/replicas}
