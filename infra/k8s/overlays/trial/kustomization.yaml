# For kind or minikube: one of everything, with stores that have no TLS and no replicas.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: doorbuster
resources:
  - ../../base
  - mysql.yaml
  - redis.yaml
  - kafka.yaml
  - mail.yaml
  - network-policies.yaml
configMapGenerator:
  - name: doorbuster
    envs: [settings.env]
  - name: create-databases
    files: [create-databases.sh]
patches:
  - target: {kind: Deployment, labelSelector: app.kubernetes.io/component=service}
    patch: |-
      - {op: add, path: /spec/replicas, value: 1}
      - op: replace
        path: /spec/template/spec/containers/0/resources
        value:
          requests: {cpu: 100m, memory: 512Mi}
          limits: {memory: 1Gi}
  - patch: |-
      $patch: delete
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata:
        name: seckill
