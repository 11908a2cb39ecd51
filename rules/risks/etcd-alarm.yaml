title: etcd's alarms
role: risk
area: etcd
each: { reading: etcd-alarm }
per: alarm
fail:
  - where: [{ field: alarm, is: NOSPACE }]
    says: etcd has raised the alarm NOSPACE, and refuses writes
  - where: [{ field: alarm, excludes: none }]
    says: etcd has raised the alarm {alarm}
    fix: Replace the member whose data differs, or restore a snapshot. Only then run `etcdctl alarm disarm`.
pass: etcd has raised no alarm
explanation: An alarm stays raised, across restarts too, until somebody disarms it.
fix: Free space with `etcdctl compact` and `etcdctl defrag`, and then run `etcdctl alarm disarm`.
collect: Run `etcdctl alarm list -w json`.
references:
  - https://github.com/etcd-io/website/blob/000225b3e8683521977fa47c880cffe3055a52ff/content/en/docs/v3.6/faq.md
samples:
  fires:
    - gives: "fail: etcd has raised the alarm NOSPACE, and refuses writes"
      config: etcd.alarms
      text: memberID:10276657743932975437 alarm:NOSPACE
    - gives: "fail: etcd has raised the alarm CORRUPT"
      config: etcd.alarms
      text: '{"header":{"raft_term":9},"alarms":[{"memberID":10276657743932975437,"alarm":2}]}'
  quiet:
    - config: etcd.alarms
      text: '{"header":{"raft_term":9}}'
    - gives: "not-collected: etcd's alarms"
      config: etcd.alarms
      text: "Error: context deadline exceeded"
