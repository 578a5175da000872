apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: stores-from-services
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: store}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: service}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: push-to-mail
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: push}
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: mail}
---
# The broker calls its own advertised address.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: kafka-to-itself
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: kafka}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: kafka}
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: kafka}
