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
            # The password is Java's usual one. The file holds public certificates alone.
            - name: JAVA_TOOL_OPTIONS
              value: >-
                -Djavax.net.ssl.trustStore=/etc/doorbuster/trust/truststore.p12
                -Djavax.net.ssl.trustStorePassword=changeit
          volumeMounts:
            - {name: trust, mountPath: /etc/doorbuster/trust, readOnly: true}
      volumes:
        - name: trust
          configMap: {name: doorbuster-trust}
