title: etcd on {node} is waiting for its disk
role: cause
area: disk
component: etcd
per: node
when:
  any:
    - log: { contains: slow fdatasync }
    - log: { contains: sync duration of, matches: 'sync duration of \S+, expected less than' }
asserts: etcd.slow
explanation: etcd syncs every write to disk before it answers, and these syncs took over a second.
samples:
  fires:
    - component: etcd
      log: |
        {"level":"warn","ts":"2024-03-12T10:05:00.000Z","caller":"wal/wal.go:805","msg":"slow fdatasync","took":"6.4s","expected-duration":"1s"}
  quiet:
    - component: etcd
      log: |
        {"level":"info","ts":"2024-03-12T10:05:00.000Z","caller":"wal/wal.go:785","msg":"created a new WAL segment"}
