title: The nodes' tables of tracked connections
role: risk
area: network
each: { reading: conntrack }
per: cluster
fail:
  where: [{ field: percent, above: 94 }]
  says: The conntrack table on {node} holds {used} of {limit} connections
warn:
  where: [{ field: percent, above: 74 }]
  says: The conntrack table on {node} holds {used} of {limit} connections
pass: "Conntrack tables have room: the fullest holds {used} of {limit} connections, on {node}"
explanation: Once the table is full the kernel drops the packets of new connections, which clients see as timeouts.
fix: Raise `conntrack.maxPerCore` in kube-proxy's configuration, which overrides the sysctl, or find who opens so many with `conntrack -L`.
collect: Run `sysctl net.netfilter.nf_conntrack_count net.netfilter.nf_conntrack_max` on each node.
references:
  - https://github.com/prometheus/node_exporter/blob/02212dd2c6fdea5b682936da11d33b13f47a98f1/docs/node-mixin/alerts/alerts.libsonnet
samples:
  fires:
    - gives: "warn: The conntrack table on node-a holds 110000 of 131072 connections"
      node: node-a
      config: sysctl
      text: |
        net.netfilter.nf_conntrack_count = 110000
        net.netfilter.nf_conntrack_max = 131072
  quiet:
    - config: sysctl
      text: |
        net.netfilter.nf_conntrack_count = 110000
        net.netfilter.nf_conntrack_max = 1048576
