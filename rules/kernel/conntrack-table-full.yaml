title: The connection tracking table of {node} is full, and new connections are dropped
role: cause
area: kernel
component: kernel
per: node
when:
  log: { contains: "table full, dropping packet" }
confirmedBy:
  config: { name: sysctl, matches: 'nf_conntrack_(max|count) = ' }
harmful: true
asserts: network.dropping
explains:
  - condition: probe.failing
    scope: node
    within: 2m
    because: A probe opens a new connection, which the kernel drops while the table is full.
explanation: >-
  Every connection through the node needs an entry in the table. While it is full, existing connections work
  and new ones time out at random, including probes and DNS lookups.
verify: >-
  On {node}, compare `sysctl net.netfilter.nf_conntrack_count net.netfilter.nf_conntrack_max`, and find the
  busiest sources with `conntrack -L | grep -o 'src=[^ ]*' | sort | uniq -c | sort -n | tail`.
fix: >-
  For now, double the limit with `sysctl -w net.netfilter.nf_conntrack_max=<number>`. kube-proxy sets it again
  when it starts, so also raise `conntrack.maxPerCore` in its configuration. Have busy clients reuse
  connections.
references:
  - https://github.com/kubernetes/kubernetes/issues/71261
  - https://github.com/kubernetes/kubernetes/issues/18604
samples:
  fires:
    - component: kernel
      log: |
        Mar 12 10:05:00 node-a kernel: nf_conntrack: nf_conntrack: table full, dropping packet
        Mar 12 10:05:05 node-a kernel: nf_conntrack: nf_conntrack: table full, dropping packet
  quiet:
    - component: kernel
      log: |
        Mar 12 10:05:00 node-a kernel: nf_conntrack version 0.5.0 (65536 buckets, 262144 max)
