apiVersion: v1
kind: Service
metadata:
  name: stats
spec:
  selector:
    app.kubernetes.io/name: stats
  ports:
    - {name: http, port: 8085, targetPort: http}
