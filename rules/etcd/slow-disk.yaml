title: etcd on {node} is waiting for its disk
role: cause
area: disk
component: etcd
per: node
when:
  any:
    - log: { contains: slow fdatasync, component: etcd }
    - log: { contains: sync duration of, matches: 'sync duration of \S+, expected less than', component: etcd }
confidence: likely
# One sync of just over a second happens on healthy clusters too, and no deadline is that short.
confirmedBy:
  any:
    - log:
        contains: [slow fdatasync, sync duration of]
        matches: '(?:took\W+|duration of )(?:(?:[3-9]|\d\d)(?:\.\d+)?s|\d+m\d)'
        component: etcd
    - log: { contains: "etcdserver: request timed out" }
asserts: etcd.slow
explanation: >-
  etcd syncs every write to disk before it answers, and needs that to take about 10 ms. These syncs took over a
  second, so requests queued behind them. etcd's hints about a slow network or an overloaded server follow from the
  same wait.
verify: >-
  On {node}, run `iostat -dx 2` and watch w_await on the device under etcd's data directory, `pidstat -d 2` to see who
  else writes to it, and `journalctl -k` for resets. On a cloud volume, look for exhausted IOPS or burst credits.
fix: >-
  Stop or move whatever competes for that disk (backups, image pulls, logs, storage replicas), and give etcd an SSD or
  a provisioned volume of its own. Longer leases and election timeouts only hide the stalls.
references:
  - https://github.com/etcd-io/etcd/issues/12405
  - https://github.com/etcd-io/etcd/issues/10414
  - https://github.com/openmediavault/openmediavault/issues/1775
samples:
  fires:
    - note: etcd 3.5
      component: etcd
      log: |
        {"level":"warn","ts":"2024-03-12T10:05:00.720713Z","msg":"slow fdatasync","took":"6.4s","expected-duration":"1s"}
    - note: etcd 3.4 and earlier
      component: etcd
      log: |
        2024-03-12 10:05:00.106769 W | wal: sync duration of 4.2071s, expected less than 1s
  quiet:
    - component: etcd
      log: |
        {"level":"info","ts":"2024-03-12T10:05:00.772667Z","msg":"created a new WAL segment"}
    - note: an application's own etcd
      component: billing-etcd
      log: |
        {"level":"warn","ts":"2024-03-12T10:05:00.100324Z","msg":"slow fdatasync","took":"2.4s","expected-duration":"1s"}
