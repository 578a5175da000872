apiVersion: v1
kind: Service
metadata:
  name: console
spec:
  selector:
    app.kubernetes.io/name: console
  ports:
    - {name: http, port: 8080, targetPort: http}
