title: Name lookups fail or time out
role: symptom
area: dns
when:
  any:
    - log:
        contains: lookup
        matches: 'lookup \S+(?: on \S+:53)?: (?:(?:read|write|dial) (?:udp|tcp) .*(?:i/o timeout|connection refused|no route to host|operation not permitted)|server misbehaving|i/o timeout|Try again)'
        excludes: '(?i)pull(?:ing| and unpack)? image|PullImage|ErrImagePull|failed to do request|pinging container registry'
    - log:
        contains:
          - Temporary failure in name resolution
          - Temporary failure resolving
          - EAI_AGAIN
          - no servers could be reached
lasting: 2m
asserts: dns.failing
explanation: >-
  The resolver did not answer, or answered with a server failure. That is different from a name that does not exist:
  the fault is in the DNS server or on the way to it.
verify: >-
  Run `kubectl -n kube-system get pods,endpoints -l k8s-app=kube-dns -o wide`. From a failing pod, query a CoreDNS
  pod's address and then the Service's with `nslookup kubernetes.default <address>`.
fix: >-
  If no CoreDNS pod is ready, start with its log. If pod addresses answer and the Service does not, check kube-proxy on
  the client's node. If only a replica on the same node answers, check the pod network between nodes.
collect: >-
  The log of every CoreDNS replica: `kubectl -n kube-system logs -l k8s-app=kube-dns --prefix --timestamps --tail=-1`.
references:
  - https://github.com/kubernetes/kubernetes/issues/90326
  - https://github.com/coredns/coredns/issues/2284
samples:
  fires:
    - component: ledger
      log: |
        E0312 10:00:05.204518       1 main.go:61] connect: dial tcp: lookup queue.billing.svc on 10.96.0.10:53: read udp 10.244.1.8:50211->10.96.0.10:53: i/o timeout
        E0312 10:01:40.204518       1 main.go:61] connect: dial tcp: lookup queue.billing.svc on 10.96.0.10:53: read udp 10.244.1.8:50211->10.96.0.10:53: i/o timeout
        E0312 10:03:15.204518       1 main.go:61] connect: dial tcp: lookup queue.billing.svc on 10.96.0.10:53: read udp 10.244.1.8:50211->10.96.0.10:53: i/o timeout
        E0312 10:04:50.204518       1 main.go:61] connect: dial tcp: lookup queue.billing.svc on 10.96.0.10:53: read udp 10.244.1.8:50211->10.96.0.10:53: i/o timeout
    - component: ledger
      log: |
        socket.gaierror: [Errno -3] Temporary failure in name resolution
  quiet:
    - note: the server answered
      component: ledger
      log: |
        E0312 10:00:05.204518       1 main.go:61] connect: dial tcp: lookup qeue.billing.svc on 10.96.0.10:53: no such host
        E0312 10:01:40.204518       1 main.go:61] connect: dial tcp: lookup qeue.billing.svc on 10.96.0.10:53: no such host
        E0312 10:03:15.204518       1 main.go:61] connect: dial tcp: lookup qeue.billing.svc on 10.96.0.10:53: no such host
        E0312 10:04:50.204518       1 main.go:61] connect: dial tcp: lookup qeue.billing.svc on 10.96.0.10:53: no such host
