title: etcd's size against its quota
role: risk
area: etcd
each: { reading: etcd-database }
per: cluster
fail:
  where: [{ field: percentOfQuota, above: 94 }]
  says: etcd's database on {member} takes {size}, {percentOfQuota}% of its {quotaBasis} quota of {quota}
warn:
  where: [{ field: percentOfQuota, above: 79 }]
  says: etcd's database on {member} takes {size}, {percentOfQuota}% of its {quotaBasis} quota of {quota}
pass: etcd's database takes at most {size}, {percentOfQuota}% of its {quotaBasis} quota of {quota}
explanation: At its quota etcd raises an alarm and refuses every write, so that nothing in the cluster can change.
fix: >-
  Delete the objects that pile up, and run `etcdctl defrag` on one member at a time. If it is all in use, raise
  `--quota-backend-bytes`, up to 8 GiB.
collect: Run `etcdctl endpoint status --cluster -w json`.
references:
  - https://github.com/etcd-io/etcd/blob/5bec2e081e3774e1315b0f4beb9cb41c29816daa/contrib/mixin/alerts/alerts.libsonnet
  - https://github.com/etcd-io/website/blob/000225b3e8683521977fa47c880cffe3055a52ff/content/en/docs/v3.6/faq.md
samples:
  fires:
    - gives: "warn: etcd's database on https://10.0.0.3:2379 takes 1717Mi, 84% of its default quota of 2Gi"
      config: etcd.status
      text: https://10.0.0.3:2379, 8e9e05c52164694d, 3.5.9, 1.8 GB, true, false, 4, 9120331, 9120331,
    - gives: "fail: etcd's database on cp-1 takes 1Gi, 100% of its configured quota of 1Gi"
      component: etcd
      node: cp-1
      log: |
        {"level":"info","ts":"2025-03-04T09:00:00.000Z","msg":"enabled backend quota","quota-name":"v3-applier","quota-size-bytes":1073741824}
        {"level":"info","ts":"2025-03-04T09:55:00.000Z","msg":"finished scheduled compaction","current-db-size-bytes":536870912,"current-db-size-in-use-bytes":500000000}
        {"level":"info","ts":"2025-03-04T10:00:00.000Z","msg":"finished scheduled compaction","current-db-size-bytes":1073741824,"current-db-size-in-use-bytes":1000000000}
    - gives: "warn: etcd's database on cp-1 takes 3.5Gi, 88% of its configured quota of 4Gi"
      node: cp-1
      metrics: |
        # TYPE etcd_mvcc_db_total_size_in_bytes gauge
        etcd_mvcc_db_total_size_in_bytes 3.758096384e+09
        # TYPE etcd_server_quota_backend_bytes gauge
        etcd_server_quota_backend_bytes 4.294967296e+09
  quiet:
    - - gives: "pass: etcd's database takes at most 2Gi, 25% of its configured quota of 8Gi"
        config: etcd.status
        text: '[{"Endpoint":"https://10.0.0.3:2379","Status":{"version":"3.5.16","dbSize":2147483648}}]'
      - objects: |
          apiVersion: v1
          kind: Pod
          metadata: { name: etcd-cp-1, namespace: kube-system }
          spec: { containers: [{ name: etcd, command: [etcd, --quota-backend-bytes=8589934592] }] }
          status: { phase: Running }
