title: Two writers changed an object at once, and one tried again
role: harmless
when:
  log:
    contains: the object has been modified
    excludes: 'Failed to update lock|leaderelection\.go'
explanation: >-
  Kubernetes rejects an update that is based on an older version of the object. The controller reads it again and
  repeats the change; this is how concurrent writes are meant to work.
references:
  - https://github.com/hashicorp/consul/pull/17874
  - https://github.com/kubernetes/kubernetes/issues/69725
samples:
  fires:
    - component: controller
      log: |
        E0312 10:00:00.204518       1 controller.go:329] Operation cannot be fulfilled on deployments.apps "ledger": the object has been modified; please apply your changes to the latest version and try again
  quiet:
    - component: controller
      log: |
        E0312 10:00:00.204518       1 leaderelection.go:369] Failed to update lock: Operation cannot be fulfilled on leases.coordination.k8s.io "ledger": the object has been modified; please apply your changes to the latest version and try again
