title: IPVS got a connection for a Service with no endpoint on this node
role: harmless
when:
  log:
    contains: no destination available
    matches: "IPVS: "
    excludes: ':(?:53|443) - '
explanation: >-
  With `externalTrafficPolicy: Local`, every health check of a load balancer makes the kernel say this on nodes without
  such a pod. If a Service has no ready pods anywhere, the state of those pods is what tells why.
references:
  - https://github.com/kubernetes/kubernetes/issues/100925
samples:
  fires:
    - log: |
        Mar 12 10:05:00 node-a kernel: IPVS: rr: TCP 192.0.2.21:31080 - no destination available
  quiet:
    - note: the cluster DNS
      log: |
        Mar 12 10:05:00 node-a kernel: IPVS: rr: UDP 10.96.0.10:53 - no destination available
