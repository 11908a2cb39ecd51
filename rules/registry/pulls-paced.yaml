title: The kubelet put off some image pulls because many began at once
role: harmless
when:
  log:
    contains: pull QPS exceeded
briefly: 3m
explanation: >-
  This is the kubelet's own limit of five pulls a second (registryPullQPS), not the registry's. It is reached when a
  node starts many pods together; the pulls are retried, and these failures stopped.
references:
  - https://github.com/Azure/AKS/issues/3138
  - https://github.com/cortexlabs/cortex/issues/1989
samples:
  fires:
    - component: kubelet
      log: |
        E0312 10:00:05.204518       1 pod_workers.go:1298] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"ledger\" with ErrImagePull: \"pull QPS exceeded\"" pod="billing/ledger-0"
        I0312 10:20:00.204518       1 main.go:50] Periodic resync finished
  quiet:
    - component: kubelet
      log: |
        E0312 10:00:05.204518       1 pod_workers.go:1298] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"ledger\" with ErrImagePull: \"429 Too Many Requests\"" pod="billing/ledger-0"
        I0312 10:20:00.204518       1 main.go:50] Periodic resync finished
