title: Leases cannot be read or renewed
role: symptom
area: apiserver
component: kube-apiserver
when:
  log:
    contains:
      - error retrieving resource lock
      - Error retrieving lease lock
      - Failed to update lock
      - Failed to update lease optimistically
      - error initially creating leader election record
    excludes: the object has been modified|already exists
clearedBy:
  log: { contains: [successfully acquired lease, Successfully acquired lease] }
confidence: possible
asserts: lease.failing
explanation: >-
  The requests with which a controller takes or keeps its lease fail. Until one succeeds it does no work, though its
  process may look healthy.
collect: >-
  The end of the quoted line says how the request failed. Collect the logs of the API server and of etcd for that time.
references:
  - https://github.com/kubernetes/kubernetes/pull/48944
  - https://github.com/kube-vip/kube-vip/issues/1005
samples:
  fires:
    - component: kube-scheduler
      log: |
        E0312 10:00:10.000000       1 leaderelection.go:367] Failed to update lock: etcdserver: request timed out
  quiet:
    - note: two replicas raced for the lease, and one lost
      component: kube-scheduler
      log: |
        E0312 10:00:10.000000       1 leaderelection.go:367] Failed to update lock: Operation cannot be fulfilled on leases.coordination.k8s.io "kube-scheduler": the object has been modified; please apply your changes to the latest version and try again
