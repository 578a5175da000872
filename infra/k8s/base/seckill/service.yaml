apiVersion: v1
kind: Service
metadata:
  name: seckill
spec:
  selector:
    app.kubernetes.io/name: seckill
  ports:
    - {name: http, port: 8083, targetPort: http}
