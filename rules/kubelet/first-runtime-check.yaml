title: The kubelet has not yet heard from the runtime after starting
role: harmless
when:
  log: { contains: [pleg has yet to be successful, container runtime status check may not have completed yet] }
briefly: 3m
explanation: >-
  A kubelet that has just started has not listed its containers yet, and says so until the first listing is
  back.
references:
  - https://github.com/cri-o/cri-o/issues/5549
samples:
  fires:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:2327] "Skipping pod synchronization" err="[container runtime status check may not have completed yet, PLEG is not healthy: pleg has yet to be successful]"
        I0312 10:15:01.204518    1412 kubelet.go:2421] "SyncLoop ADD" source="api" pods=["default/web-0"]
  quiet:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:2327] "Skipping pod synchronization" err="PLEG is not healthy: pleg was last seen active 6m2.1s ago; threshold is 3m0s"
