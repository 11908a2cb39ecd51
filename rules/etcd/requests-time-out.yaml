title: Requests time out inside etcd
role: symptom
area: etcd
component: etcd
when:
  log: { contains: "etcdserver: request timed out" }
atLeast: 2
within: 2m
asserts: etcd.slow
explanation: >-
  etcd accepted these requests but could not commit them within about seven seconds. That takes a stalled disk, a
  starved member or a lost quorum; the clients that print the message are only passing it on.
verify: >-
  Run `etcdctl endpoint status --cluster -w table`, and search each member's log for "slow fdatasync", "sync duration"
  and "lost leader".
fix: >-
  Mend the member that is slow or missing. Restarting the API server or its clients does not help.
collect: >-
  etcd's log from every control-plane node: `crictl logs $(crictl ps -a -q --name '^etcd' | head -1)`, or `journalctl
  -u etcd`.
references:
  - https://github.com/etcd-io/etcd/issues/10215
samples:
  fires:
    - component: kube-apiserver
      log: |
        E0312 10:05:00.764509       1 status.go:71] apiserver received an error that is not an metav1.Status: rpctypes.EtcdError{code:0xe, desc:"etcdserver: request timed out"}
        E0312 10:05:07.764509       1 status.go:71] apiserver received an error that is not an metav1.Status: rpctypes.EtcdError{code:0xe, desc:"etcdserver: request timed out"}
  quiet:
    - component: kube-apiserver
      log: |
        E0312 10:05:00.405509       1 status.go:71] apiserver received an error that is not an metav1.Status: context.deadlineExceededError{}
        E0312 10:05:07.405509       1 status.go:71] apiserver received an error that is not an metav1.Status: context.deadlineExceededError{}
