title: New machines have not joined the cluster
role: symptom
area: kubelet
when:
  log: { contains: has not yet joined cluster }
clearedBy:
  log: { contains: Cluster validated }
persists: true
harmful: true
confidence: possible
asserts: node.unregistered
explanation: The cloud runs the machine, but no kubelet on it has registered a Node.
collect: >-
  On that machine collect `journalctl -u kops-configuration -u kubelet --no-pager`, and on a master also
  `/var/log/etcd.log` and `/var/log/kube-apiserver.log`.
references:
  - https://github.com/kubernetes/kops/issues/6292
  - https://github.com/kubernetes/kops/issues/8078
samples:
  fires:
    - component: kops
      log: |
        I0312 10:00:10.000000    4410 instancegroups.go:273] Cluster did not pass validation, will try again in "30s" until duration "5m0s" expires: machine "i-0a1b2c3d" has not yet joined cluster.
  quiet:
    - component: kops
      log: |
        I0312 10:00:10.000000    4410 instancegroups.go:276] Cluster validated.
