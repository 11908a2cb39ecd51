title: The nodes' clocks
role: risk
area: clock
each:
  config:
    name: [timedatectl, chrony]
    matches: '^\s*(?:(?:(?:System clock|NTP) synchronized|Leap status +): (?P<state>\w+(?: \w+)?)|System time +: (?P<seconds>[\d.]+) seconds)'
per: cluster
warn:
  - where: [{ field: state, is: ["no", Not synchronised] }]
    says: The clock of {node} is not synchronised
  # etcd complains from a second on.
  - where: [{ field: seconds, above: 1 }]
    says: The clock of {node} is {seconds} seconds from its time source
pass: The clocks that are shown are synchronised
explanation: A clock that drifts makes new certificates and tokens look not yet valid, and puts logs out of order.
fix: See that a time service runs and reaches its servers, with `timedatectl` and `chronyc sources`.
collect: Run `timedatectl` and `chronyc tracking` on each node.
references:
  - https://github.com/prometheus/node_exporter/blob/02212dd2c6fdea5b682936da11d33b13f47a98f1/docs/node-mixin/alerts/alerts.libsonnet
samples:
  fires:
    - gives: "warn: The clock of node-a is not synchronised"
      node: node-a
      config: timedatectl
      text: "System clock synchronized: no"
    - gives: "warn: The clock of node-a is 4.5 seconds from its time source"
      node: node-a
      config: chrony
      text: |
        System time     : 4.5 seconds slow of NTP time
        Leap status     : Normal
  quiet:
    - config: chrony
      text: |
        System time     : 0.000012 seconds fast of NTP time
        Leap status     : Normal
