title: CoreDNS is not ready because it cannot read Services from the API
role: symptom
area: dns
component: coredns
per: node
when:
  log:
    contains: [Still waiting on, Plugins not ready]
    matches: 'plugin/ready: .*kubernetes'
atLeast: 3
lasting: 3m
asserts: dns.failing
explanation: >-
  CoreDNS stays out of its Service until it has listed Services, endpoints and namespaces. It is often the first pod
  that needs the pod network and the kubernetes Service address, so this usually points at those, or at its RBAC.
verify: >-
  Look for `failed to list` in `kubectl -n kube-system logs -l k8s-app=kube-dns`. A timeout or no route means the
  node's network, and forbidden means RBAC.
fix: >-
  For a timeout, check kube-proxy, the network plugin and the firewall on that node, and that the pod CIDR does not
  overlap the hosts' network. For forbidden, add the missing resource to the ClusterRole system:coredns.
collect: The logs of kube-proxy and of the network plugin on {node}.
references:
  - https://github.com/coredns/coredns/issues/5326
  - https://github.com/coredns/coredns/issues/4774
samples:
  fires:
    - component: coredns
      log: |
        2024-03-12T10:00:00.000Z [INFO] plugin/ready: Still waiting on: "kubernetes"
        2024-03-12T10:02:00.000Z [INFO] plugin/ready: Still waiting on: "kubernetes"
        2024-03-12T10:04:00.000Z [INFO] plugin/ready: Still waiting on: "kubernetes"
  quiet:
    - component: coredns
      log: |
        2024-03-12T10:00:00.000Z [INFO] plugin/ready: Still waiting on: "kubernetes"
        2024-03-12T10:00:02.000Z CoreDNS-1.11.1
