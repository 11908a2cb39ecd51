title: A kubelet asked for a pod's Secret or ConfigMap a moment too early or too late
role: harmless
when:
  log:
    contains: [no relationship found between node, no path found to object]
briefly: 2m
explanation: >-
  A kubelet may read only what the pods on its node use, and the API server learns that a moment after a pod is bound
  or deleted. The kubelet retries, and these refusals stopped.
references:
  - https://github.com/k3s-io/k3s/issues/1747
samples:
  fires:
    - component: kubelet
      log: |
        W0312 10:00:00.204518       1 reflector.go:539] failed to list *v1.Secret: secrets "ledger" is forbidden: User "system:node:node-a" cannot list resource "secrets" in API group "" in the namespace "billing": no relationship found between node 'node-a' and this object
        I0312 10:20:00.204518       1 main.go:50] Periodic resync finished
  quiet:
    - note: it does not stop
      component: kubelet
      log: |
        W0312 10:00:05.204518       1 reflector.go:539] failed to list *v1.Secret: secrets "ledger" is forbidden: User "system:node:node-a" cannot list resource "secrets" in API group "" in the namespace "billing": no relationship found between node 'node-a' and this object
        W0312 10:01:40.204518       1 reflector.go:539] failed to list *v1.Secret: secrets "ledger" is forbidden: User "system:node:node-a" cannot list resource "secrets" in API group "" in the namespace "billing": no relationship found between node 'node-a' and this object
        W0312 10:03:15.204518       1 reflector.go:539] failed to list *v1.Secret: secrets "ledger" is forbidden: User "system:node:node-a" cannot list resource "secrets" in API group "" in the namespace "billing": no relationship found between node 'node-a' and this object
        W0312 10:04:50.204518       1 reflector.go:539] failed to list *v1.Secret: secrets "ledger" is forbidden: User "system:node:node-a" cannot list resource "secrets" in API group "" in the namespace "billing": no relationship found between node 'node-a' and this object
