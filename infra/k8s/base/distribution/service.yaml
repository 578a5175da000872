apiVersion: v1
kind: Service
metadata:
  name: distribution
spec:
  selector:
    app.kubernetes.io/name: distribution
  ports:
    - {name: http, port: 8082, targetPort: http}
