title: An etcd member cannot be reached by its peers
role: symptom
area: etcd
component: etcd
when:
  any:
    - log: { contains: [prober detected unhealthy status, health check for peer], component: etcd }
    - log: { contains: 'members are available,', matches: '\d of \d members are available, \S+ is unhealthy', excludes: changed from }
    - config: { name: etcd.health, matches: 'is unhealthy|is unreachable|"endpoint":\s*"http[^"]*",\s*"health":\s*false' }
lasting: 30s
clearedBy:
  log: { contains: became active, component: etcd }
asserts: etcd.member-down
explanation: >-
  The cluster works while a majority remains, but three members cannot lose a second. "Connection refused" means that
  the host is up and etcd is not; a timeout means that the host is down or port 2380 is blocked.
verify: >-
  Match the peer's id to a host with `etcdctl member list -w table`, then look at etcd there.
fix: >-
  Start that member again or open port 2380 to it. If its host is gone for good, run `etcdctl member remove
  <member-id>` before you add another. Restart no other member meanwhile.
collect: >-
  The log of the missing member, on its own host: `crictl logs $(crictl ps -a -q --name '^etcd' | head -1)`, or
  `journalctl -u etcd`.
references:
  - https://github.com/openshift/openshift-docs/pull/22579
  - https://github.com/etcd-io/etcd/issues/18958
  - https://github.com/etcd-io/etcd/issues/7722
samples:
  fires:
    - note: etcd 3.5
      component: etcd
      log: |
        {"level":"warn","ts":"2024-03-12T10:05:00.596206Z","msg":"prober detected unhealthy status","remote-peer-id":"7b1c5e02aa94d3f6","error":"dial tcp 192.0.2.12:2380: connect: connection refused"}
        {"level":"warn","ts":"2024-03-12T10:05:20.596206Z","msg":"prober detected unhealthy status","remote-peer-id":"7b1c5e02aa94d3f6","error":"dial tcp 192.0.2.12:2380: connect: connection refused"}
        {"level":"warn","ts":"2024-03-12T10:05:40.596206Z","msg":"prober detected unhealthy status","remote-peer-id":"7b1c5e02aa94d3f6","error":"dial tcp 192.0.2.12:2380: connect: connection refused"}
    - note: etcd 3.3
      component: etcd
      log: |
        2024-03-12 10:05:00.282957 W | rafthttp: health check for peer 7b1c5e02aa94d3f6 could not connect: dial tcp 192.0.2.12:2380: i/o timeout
        2024-03-12 10:05:20.282957 W | rafthttp: health check for peer 7b1c5e02aa94d3f6 could not connect: dial tcp 192.0.2.12:2380: i/o timeout
        2024-03-12 10:05:40.282957 W | rafthttp: health check for peer 7b1c5e02aa94d3f6 could not connect: dial tcp 192.0.2.12:2380: i/o timeout
    - config: etcd.health
      text: |
        https://192.0.2.12:2379 is unhealthy: failed to commit proposal: context deadline exceeded
  quiet:
    - note: a quick restart
      component: etcd
      log: |
        {"level":"warn","ts":"2024-03-12T10:05:00.744445Z","msg":"prober detected unhealthy status","remote-peer-id":"7b1c5e02aa94d3f6","error":"dial tcp 192.0.2.12:2380: connect: connection refused"}
        {"level":"warn","ts":"2024-03-12T10:05:05.744445Z","msg":"prober detected unhealthy status","remote-peer-id":"7b1c5e02aa94d3f6","error":"dial tcp 192.0.2.12:2380: connect: connection refused"}
        {"level":"info","ts":"2024-03-12T10:05:10.744445Z","msg":"peer became active","peer-id":"7b1c5e02aa94d3f6"}
        {"level":"info","ts":"2024-03-12T10:06:10.744445Z","msg":"peer became active","peer-id":"7b1c5e02aa94d3f6"}
