title: etcd's members
role: risk
area: etcd
each: { reading: etcd-cluster }
fail:
  - where: [{ field: spare, below: 0 }]
    says: etcd has {down} of {members} members down, which leaves no quorum
  - where: [{ field: spare, is: 0 }, { field: down, above: 0 }]
    says: etcd has {down} of {members} members down, and loses its quorum with the next
warn:
  - where: [{ field: down, above: 0 }]
    says: etcd has {down} of {members} members down
  - where: [{ field: isEven, is: true }]
    says: etcd has {members} members, which survive no more failures than one fewer would
    fix: Add a member, or remove one that was left behind, so that there are three or five.
pass: "No etcd member is shown as down: it has {members}, of which {spare} may fail"
explanation: etcd works only while more than half of its members do, and an upgrade restarts each in turn.
fix: Bring the member back or replace it before any other control-plane node is restarted.
collect: Run `etcdctl member list -w json` and `etcdctl endpoint health --cluster -w json`.
references:
  - https://github.com/etcd-io/website/blob/000225b3e8683521977fa47c880cffe3055a52ff/content/en/docs/v3.6/faq.md
samples:
  fires:
    - gives: "warn: etcd has 2 members, which survive no more failures than one fewer would"
      config: etcd.members
      text: |
        8e9e05c52164694d, started, cp-1, https://10.0.0.3:2380, https://10.0.0.3:2379, false
        91bc3c398fb3c146, started, cp-2, https://10.0.0.4:2380, https://10.0.0.4:2379, false
        fd422379fda50e48, started, cp-3, https://10.0.0.5:2380, https://10.0.0.5:2379, true
    - - gives: "fail: etcd has 1 of 3 members down, and loses its quorum with the next"
        config: etcd.members
        text: '{"members":[{"name":"cp-1"},{"name":"cp-2"},{"name":"cp-3"}]}'
      - config: etcd.health
        text: "https://10.0.0.5:2379 is unhealthy: failed to commit proposal: context deadline exceeded"
  quiet:
    - - gives: "pass: No etcd member is shown as down: it has 3, of which 1 may fail"
        config: etcd.members
        text: '{"members":[{"name":"cp-1"},{"name":"cp-2"},{"name":"cp-3"}]}'
      - config: etcd.health
        text: '[{"endpoint":"https://10.0.0.5:2379","health":true},{"endpoint":"unixs://10.0.0.5:0","health":false}]'
