title: A watch asked for history that etcd had already compacted
role: harmless
when:
  log:
    contains: required revision has been compacted
    matches: 'watch chan error|watch of .* ended with'
explanation: >-
  etcd drops old revisions every five minutes. A watch on something that rarely changes falls behind that point, lists
  again and carries on.
references:
  - https://github.com/kubernetes/kubernetes/issues/73742
  - https://github.com/etcd-io/etcd/issues/10450
samples:
  fires:
    - component: kube-apiserver
      log: |
        E0312 10:05:00.204518    1412 watcher.go:229] watch chan error: etcdserver: mvcc: required revision has been compacted
  quiet:
    - component: kube-apiserver
      log: |
        E0312 10:05:00.204518    1412 watcher.go:229] watch chan error: etcdserver: no leader
