title: etcd on {node} was told to stop
role: change
area: etcd
component: etcd
per: node
when:
  log:
    component: etcd
    contains: [received signal; shutting down, "terminated signal, shutting down", "interrupt signal, shutting down"]
confidence: likely
asserts: etcd.stopped
explains:
  - { condition: etcd.down, scope: cluster, within: 1m, because: Nothing listens on its port until it is started again. }
explanation: etcd got a signal and closed down in order, so something outside it asked for that.
collect: >-
  Find who stopped it in `journalctl -u kubelet -u etcd --no-pager` on {node}: a changed manifest, a failed liveness
  probe or an operator.
references:
  - https://github.com/etcd-io/etcd/issues/17467
  - https://github.com/etcd-io/etcd/issues/11208
samples:
  fires:
    - component: etcd
      log: |
        {"level":"info","ts":"2024-03-12T10:05:00.000Z","caller":"osutil/interrupt_unix.go:64","msg":"received signal; shutting down","signal":"terminated"}
    - component: etcd
      log: |
        2024-03-12 10:05:00.000000 N | pkg/osutil: received terminated signal, shutting down...
  quiet:
    - component: etcd
      log: |
        {"level":"info","ts":"2024-03-12T10:05:00.000Z","caller":"embed/serve.go:100","msg":"ready to serve client requests"}
