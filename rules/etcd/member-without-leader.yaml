title: An etcd member reports that it has no leader
role: symptom
area: etcd
component: etcd
when:
  metric: { name: etcd_server_has_leader, component: etcd, below: 1 }
per: node
spanning: 10s
clearedBy:
  metric: { name: etcd_server_has_leader, component: etcd, above: 0 }
harmful: true
asserts: etcd.no-leader
explanation: >-
  The member's own metrics say that it knows of no leader, so it serves neither writes nor consistent reads. An election
  takes a second or two; anything longer means that it cannot reach a majority.
verify: >-
  Run `etcdctl endpoint status --cluster -w table` and see which members answer.
fix: >-
  Bring back the missing members, or the network between them, until more than half are up.
collect: >-
  etcd's log from every control-plane node: `crictl logs $(crictl ps -a -q --name '^etcd' | head -1)`, or `journalctl
  -u etcd`.
references:
  - https://github.com/etcd-io/etcd/blob/1ad93d8e4e4eaa28b8e2cdd222667118d6ba8e23/server/etcdserver/metrics.go
samples:
  fires:
    - note: a single scrape
      metrics: |
        # TYPE etcd_server_has_leader gauge
        etcd_server_has_leader 0
    - metrics: |
        etcd_server_has_leader{namespace="openshift-etcd",pod="etcd-cp1"} 1 1710237900
        etcd_server_has_leader{namespace="openshift-etcd",pod="etcd-cp1"} 0 1710237930
        etcd_server_has_leader{namespace="openshift-etcd",pod="etcd-cp1"} 0 1710237960
  quiet:
    - metrics: |
        etcd_server_has_leader 1
    - note: an election that one scrape happened to see
      metrics: |
        etcd_server_has_leader 1 1710237900
        etcd_server_has_leader 0 1710237930
        etcd_server_has_leader 1 1710237960
    - note: an application's own etcd
      metrics: |
        etcd_server_has_leader{namespace="ledger",pod="etcd-0"} 0
