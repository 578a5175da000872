apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata:
  name: events
spec:
  kafka:
    listeners:
      - name: tls
        port: 9093
        type: internal
        tls: true
        authentication: {type: scram-sha-512}
    authorization: {type: simple}
    config:
      auto.create.topics.enable: false
      default.replication.factor: 3
      offsets.topic.replication.factor: 3
      min.insync.replicas: 2
  entityOperator:
    userOperator: {}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata:
  name: nodes
  labels:
    strimzi.io/cluster: events
spec:
  replicas: 3
  roles: [controller, broker]
  storage: {type: persistent-claim, size: 100Gi, deleteClaim: false}
  resources:
    requests: {cpu: "1", memory: 4Gi}
    limits: {memory: 4Gi}
  template:
    pod:
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: DoNotSchedule
          labelSelector:
            matchLabels: {strimzi.io/name: events-kafka}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: doorbuster-kafka
  labels:
    strimzi.io/cluster: events
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - resource: {type: topic, name: doorbuster., patternType: prefix}
        operations: [Create, Describe, DescribeConfigs, Read, Write]
      - resource: {type: group, name: doorbuster., patternType: prefix}
        operations: [Describe, Read]
---
# Strimzi writes the policies for what comes in. Its pods call each other and the API server.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: strimzi
spec:
  podSelector:
    matchLabels: {strimzi.io/cluster: events}
  policyTypes: [Egress]
  egress:
    - {}
