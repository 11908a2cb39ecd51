title: etcd's fragmentation
role: risk
area: etcd
each: { reading: etcd-database }
needs: unused
per: cluster
warn:
  # A small database is often half empty, and that costs nothing.
  where: [{ field: percentUnused, above: 50 }, { field: unused, above: 104857600 }]
  says: "{percentUnused}% of etcd's database on {member} is unused: {unused} of {size}"
pass: "etcd needs no defragmenting: at most {percentUnused}% of its {size} is unused"
explanation: The quota counts the whole file, and compaction frees pages inside it without making it smaller.
fix: Run `etcdctl defrag` on one member at a time, the leader last. A member does not answer while it runs.
collect: Run `etcdctl endpoint status --cluster -w json`.
references:
  - https://github.com/etcd-io/etcd/blob/5bec2e081e3774e1315b0f4beb9cb41c29816daa/contrib/mixin/alerts/alerts.libsonnet
samples:
  fires:
    - gives: "warn: 75% of etcd's database on https://10.0.0.3:2379 is unused: 768Mi of 1Gi"
      config: etcd.status
      text: '[{"Endpoint":"https://10.0.0.3:2379","Status":{"dbSize":1073741824,"dbSizeInUse":268435456}}]'
  quiet:
    - config: etcd.status
      text: '[{"Endpoint":"https://10.0.0.3:2379","Status":{"dbSize":20971520,"dbSizeInUse":4194304}}]'
    - note: before etcd 3.6 the table does not say how much is in use
      gives: "not-collected: etcd's fragmentation"
      config: etcd.status
      text: "| https://10.0.0.3:2379 | 8e9e05c52164694d |   3.5.9 |  1.8 GB |      true |      false |"
