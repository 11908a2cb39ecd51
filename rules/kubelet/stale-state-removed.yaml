title: The kubelet forgot the CPU and memory assignments of deleted containers
role: harmless
when:
  log: { contains: RemoveStaleState, excludes: 'failed to' }
explanation: >-
  This is routine bookkeeping after a pod is deleted, which many kubelet versions log at error level.
references:
  - https://github.com/kubernetes/kubernetes/pull/125655
samples:
  fires:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "RemoveStaleState: removing container" podUID="77aa" containerName="web"
  quiet:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "RemoveStaleState: failed to remove container" err="could not save checkpoint" podUID="77aa"
