title: A node lists more name servers than a pod can have
role: harmless
when:
  log:
    contains:
      - Nameserver limits were exceeded
      - Nameserver limits exceeded
explanation: >-
  The resolver uses at most three name servers, so the kubelet gives pods the first three of the node's and says so at
  every sync. Lookups work as long as one of those answers. To silence it, point the kubelet's resolvConf at a shorter
  file.
references:
  - https://github.com/hetznercloud/hcloud-cloud-controller-manager/issues/533
  - https://github.com/nforgeio/neonKUBE/issues/1868
samples:
  fires:
    - component: kubelet
      log: |
        E0312 10:00:05.204518       1 dns.go:153] "Nameserver limits exceeded" err="Nameserver limits were exceeded, some nameservers have been omitted, the applied nameserver line is: 192.0.2.1 192.0.2.2 192.0.2.3"
    - note: Kubernetes 1.16
      component: kubelet
      log: |
        E0312 10:00:06.204518       1 dns.go:135] Nameserver limits were exceeded, some nameservers have been omitted, the applied nameserver line is: 192.0.2.1 192.0.2.2 192.0.2.3
  quiet:
    - component: kubelet
      log: |
        E0312 10:00:07.204518       1 dns.go:153] Could not open resolv conf file
