title: Leaders lost their leases and exited
role: symptom
area: apiserver
component: kube-apiserver
when:
  any:
    - log: { contains: [failed to renew lease, Failed to renew lease] }
    - log: { contains: [leaderelection lost, Leaderelection lost, leader election lost, lost master] }
clearedBy:
  log: { contains: [successfully acquired lease, Successfully acquired lease] }
harmful: true
confidence: possible
asserts: lease.lost
explanation: >-
  A leader must renew its lease through the API server every few seconds. When it cannot, it exits on purpose so that
  another replica can take over. The restart is the victim's, and the fault lies with the API server, etcd or the way
  to them.
collect: >-
  Collect the logs of the API server and of etcd for that minute, from each control-plane node: `crictl logs $(crictl ps
  -a -q --name '^kube-apiserver' | head -1)`, and the same for etcd.
references:
  - https://github.com/kubernetes/kubernetes/issues/108380
  - https://github.com/ovn-kubernetes/ovn-kubernetes/issues/3070
  - https://github.com/cloudnative-pg/cloudnative-pg/issues/8034
samples:
  fires:
    - component: kube-scheduler
      log: |
        I0312 10:00:10.000000       1 leaderelection.go:277] failed to renew lease kube-system/kube-scheduler: timed out waiting for the condition
        F0312 10:00:10.000200       1 server.go:244] leaderelection lost
    - component: kube-controller-manager
      log: |
        E0312 10:00:10.000200       1 controllermanager.go:340] "leaderelection lost"
  quiet:
    - component: kube-scheduler
      log: |
        I0312 10:00:10.000000       1 leaderelection.go:252] successfully acquired lease kube-system/kube-scheduler
