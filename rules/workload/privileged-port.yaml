title: "{pod} may not listen on port {port}"
role: cause
area: workload
per: pod
when:
  log:
    contains: "bind: permission denied"
    matches: 'listen (?:tcp|udp)[46]? \S*:(?P<port>\d{1,3}): bind'
persists: true
asserts: workload.low-port
explains:
  - condition: container.crashing
    scope: pod
    within: 10m
    because: It exits when it cannot open its port.
explanation: >-
  A port below 1024 needs root or NET_BIND_SERVICE. Docker and containerd 2 lift that limit inside pods and containerd
  1 does not, so it follows a change of runtime, or an image that became non-root, as CoreDNS did in 1.11.
verify: Read runAsUser, capabilities and sysctls in `kubectl -n {namespace} get pod {pod} -o yaml`.
fix: >-
  Set the sysctl `net.ipv4.ip_unprivileged_port_start` to 0 in the pod's securityContext, or listen on a high port and
  change the Service's targetPort.
references:
  - https://github.com/k3s-io/k3s/issues/11690
  - https://github.com/coredns/coredns/pull/6320
samples:
  fires:
    - component: coredns
      log: |
        Listen: listen tcp :53: bind: permission denied
  quiet:
    - note: a high port, so something else refuses it
      component: ledger
      log: |
        listen tcp :8443: bind: permission denied
