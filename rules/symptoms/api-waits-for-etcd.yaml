title: API requests fail because etcd does not complete them
role: symptom
area: etcd
component: etcd
when:
  log:
    contains: ["etcdserver: request timed out", "etcdserver: leader changed", "etcdserver: too many requests"]
confidence: likely
asserts: apiserver.slow
explanation: >-
  The API server passes on an error of etcd's own, so etcd was reachable and could not finish the request. That is
  usually its disk, or a lost majority.
collect: >-
  Collect etcd's log from each control-plane node, `crictl logs $(crictl ps -a -q --name '^etcd' | head -1)`, and the
  kernel's, `journalctl -k --no-pager`.
verify: Look at each member with `etcdctl endpoint status --cluster -w table`.
references:
  - https://github.com/kubernetes/kubernetes/pull/48944
  - https://github.com/kube-vip/kube-vip/issues/1005
samples:
  fires:
    - component: kube-apiserver
      log: |
        E0312 10:00:10.000000       1 status.go:71] apiserver received an error that is not an metav1.Status: rpctypes.EtcdError{code:0xe, desc:"etcdserver: request timed out"}
  quiet:
    - component: kube-apiserver
      log: |
        W0312 10:00:10.000000       1 watcher.go:229] watch chan error: etcdserver: mvcc: required revision has been compacted
