apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: doorbuster
resources:
  - ../../base
  - routes.yaml
configMapGenerator:
  - name: doorbuster
    envs: [settings.env]
images:
  - {name: doorbuster/order-service, newName: registry.shop.example/doorbuster/order-service}
  - {name: doorbuster/distribution-service, newName: registry.shop.example/doorbuster/distribution-service}
  - {name: doorbuster/seckill-service, newName: registry.shop.example/doorbuster/seckill-service}
  - {name: doorbuster/push-service, newName: registry.shop.example/doorbuster/push-service}
  - {name: doorbuster/stats-service, newName: registry.shop.example/doorbuster/stats-service}
  - {name: doorbuster/console, newName: registry.shop.example/doorbuster/console}
components:
  # Take the "#" off those that you want.
  # - ../../components/monitoring
  # - ../../components/strimzi
  # - ../../components/keda
  # - ../../components/private-ca
