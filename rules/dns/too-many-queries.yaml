title: kube-dns drops queries because too many are waiting for an answer
role: cause
area: dns
when:
  log:
    contains: Maximum number of concurrent DNS queries reached
atLeast: 2
lasting: 2m
confirmedBy:
  config:
    name: resolv.conf
    matches: '^\s*nameserver\s+127\.'
confidence: likely
asserts: dns.overloaded
explains:
  - condition: dns.failing
    scope: cluster
    within: 5m
    because: Queries over the limit get no answer.
  - condition: container.crashing
    scope: pod
    within: 10m
    because: Its health check is a query, and is dropped like the others.
  - condition: probe.failing
    scope: pod
    within: 10m
    because: Its health check is a query, and is dropped like the others.
explanation: >-
  dnsmasq forwards a limited number of queries at once, 150 by default. Either the load is that high, or the answers
  never come: the upstream is down, or is a loopback address that leads back to dnsmasq itself.
verify: >-
  Look for `using nameserver` in `kubectl -n kube-system logs -l k8s-app=kube-dns -c dnsmasq`, and query each address
  from the node.
fix: >-
  If the upstream is a loopback address, give the kubelet a `--resolv-conf` with the real servers. Otherwise add
  replicas or NodeLocal DNSCache, or raise `--dns-forward-max`.
references:
  - https://github.com/kubernetes/minikube/issues/2027
  - https://github.com/kubernetes-sigs/kubespray/pull/922
samples:
  fires:
    - component: dnsmasq
      log: |
        I0312 10:00:05.204518       1 nanny.go:116] dnsmasq[12]: Maximum number of concurrent DNS queries reached (max: 150)
        I0312 10:03:15.204518       1 nanny.go:116] dnsmasq[12]: Maximum number of concurrent DNS queries reached (max: 150)
  quiet:
    - note: one burst
      component: dnsmasq
      log: |
        I0312 10:00:09.204518       1 nanny.go:116] dnsmasq[12]: Maximum number of concurrent DNS queries reached (max: 150)
