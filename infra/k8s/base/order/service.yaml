apiVersion: v1
kind: Service
metadata:
  name: order
spec:
  selector:
    app.kubernetes.io/name: order
  ports:
    - {name: http, port: 8081, targetPort: http}
