apiVersion: apps/v1
kind: Deployment
metadata:
  name: every
spec:
  template:
    spec:
      containers:
        - name: app
          env:
            # In full, since KEDA calls it from another namespace.
            - name: SPRING_KAFKA_BOOTSTRAP_SERVERS
              value: events-kafka-bootstrap.doorbuster.svc:9093
            - name: SPRING_KAFKA_PROPERTIES_SASL_JAAS_CONFIG
              valueFrom:
                secretKeyRef: {name: doorbuster-kafka, key: sasl.jaas.config, optional: false}
            - name: SPRING_KAFKA_SSL_TRUST_STORE_TYPE
              value: PEM
            - name: SPRING_KAFKA_SSL_TRUST_STORE_CERTIFICATES
              valueFrom:
                secretKeyRef: {name: events-cluster-ca-cert, key: ca.crt}
