apiVersion: v1
kind: Service
metadata:
  name: push
spec:
  selector:
    app.kubernetes.io/name: push
  ports:
    - {name: http, port: 8084, targetPort: http}
