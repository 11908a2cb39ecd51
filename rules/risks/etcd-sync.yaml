title: etcd's sync latency
role: risk
area: disk
each: { reading: etcd-sync }
fail:
  where: [{ field: milliseconds, above: 500 }]
  says: etcd's syncs on {member} take {milliseconds} ms at the 99th percentile, where 10 ms is the aim
warn:
  - where: [{ field: milliseconds, above: 20 }]
    says: etcd's syncs on {member} take {milliseconds} ms at the 99th percentile, where 10 ms is the aim
  - where: [{ field: stalls, above: 0 }]
    says: "etcd on {member} logged syncs that took over a second: {stalls} in the last day"
pass: etcd's syncs take at most {milliseconds} ms at the 99th percentile
explanation: Every write waits for this sync. On a slow disk, a busy moment is enough for leases and elections to time out.
fix: Give etcd a faster disk, or one that nothing else writes to.
collect: Save etcd's metrics, as with `curl -s http://127.0.0.1:2381/metrics` on each control-plane node.
references:
  - https://github.com/etcd-io/etcd/blob/5bec2e081e3774e1315b0f4beb9cb41c29816daa/contrib/mixin/alerts/alerts.libsonnet
  - https://github.com/etcd-io/website/blob/000225b3e8683521977fa47c880cffe3055a52ff/content/en/docs/v3.6/faq.md
samples:
  fires:
    - gives: "warn: etcd on cp-1 logged syncs that took over a second: 1 in the last day"
      component: etcd
      node: cp-1
      log: '{"level":"warn","ts":"2025-03-04T10:00:00.000Z","msg":"slow fdatasync","took":"1.8s","expected-duration":"1s"}'
    - gives: "warn: etcd's syncs on cp-1 take 64 ms at the 99th percentile, where 10 ms is the aim"
      node: cp-1
      metrics: |
        # TYPE etcd_disk_wal_fsync_duration_seconds histogram
        etcd_disk_wal_fsync_duration_seconds_bucket{le="0.004"} 500
        etcd_disk_wal_fsync_duration_seconds_bucket{le="0.064"} 990
        etcd_disk_wal_fsync_duration_seconds_bucket{le="+Inf"} 1000
  quiet:
    - gives: "pass: etcd's syncs take at most 4 ms at the 99th percentile"
      node: cp-1
      metrics: |
        # TYPE etcd_disk_wal_fsync_duration_seconds histogram
        etcd_disk_wal_fsync_duration_seconds_bucket{le="0.004"} 990
        etcd_disk_wal_fsync_duration_seconds_bucket{le="0.064"} 1000
        etcd_disk_wal_fsync_duration_seconds_bucket{le="+Inf"} 1000
    - note: it was a week ago, and a quiet log does not show that syncs are quick
      gives: "not-collected: etcd's sync latency"
      component: etcd
      collectedAt: 2025-03-11T10:00:00Z
      log: '{"level":"warn","ts":"2025-03-04T10:00:00.000Z","msg":"slow fdatasync","took":"1.8s","expected-duration":"1s"}'
