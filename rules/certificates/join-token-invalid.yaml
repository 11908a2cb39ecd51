title: The token for joining has expired or is unknown to the cluster
role: cause
area: certificates
when:
  log: { contains: [could not find a JWS signature in the cluster-info ConfigMap, is invalid for this cluster] }
lasting: 1m
confidence: likely
harmful: true
asserts: node.unregistered
explanation: >-
  kubeadm's tokens last 24 hours, and the cluster has no signature for this one. If the token is new, the controller
  manager, which writes the signature, is not running.
verify: >-
  On a control-plane node, run `kubeadm token list`.
fix: >-
  Run `kubeadm token create --print-join-command` there, and join with what it prints.
references:
  - https://github.com/kubernetes/kubeadm/issues/668
  - https://github.com/kubernetes/kubernetes/issues/109233
samples:
  fires:
    - component: kubeadm
      log: |
        I0312 10:05:00.706213       1 token.go:250] [discovery] Retrying due to error: could not find a JWS signature in the cluster-info ConfigMap for token ID "k3x9ab"
        I0312 10:05:40.706213       1 token.go:250] [discovery] Retrying due to error: could not find a JWS signature in the cluster-info ConfigMap for token ID "k3x9ab"
        I0312 10:06:20.706213       1 token.go:250] [discovery] Retrying due to error: could not find a JWS signature in the cluster-info ConfigMap for token ID "k3x9ab"
  quiet:
    - component: kubeadm
      log: |
        I0312 10:05:00.394353       1 token.go:223] [discovery] The cluster-info ConfigMap does not yet contain a JWS signature for token ID "k3x9ab", will try again
