title: An OpenShift operator records its events against its namespace
role: harmless
when:
  log:
    contains: unable to get owner reference
    matches: 'falling back to namespace\): .*(?:is forbidden|not found)'
explanation: >-
  At start an operator looks up its own Deployment, only to attach events to it. When it may not, it attaches them to
  the namespace and carries on.
references:
  - https://github.com/openshift/insights-operator/pull/1130
samples:
  fires:
    - component: controller
      log: |
        W0312 10:00:00.204518       1 builder.go:267] unable to get owner reference (falling back to namespace): pods is forbidden: User "system:serviceaccount:billing:operator" cannot list resource "pods" in API group "" in the namespace "billing"
  quiet:
    - component: controller
      log: |
        W0312 10:00:00.204518       1 builder.go:267] unable to get owner reference (falling back to namespace): dial tcp 172.30.0.1:443: connect: connection refused
