title: The kubelet found no saved device assignments
role: harmless
when:
  log: { contains: checkpoint is not found }
explanation: >-
  The file exists only once a device plugin has handed out a GPU or the like. On every other node the kubelet
  reports its absence at each start.
references:
  - https://github.com/kubernetes/kubelet/issues/16
  - https://github.com/kubernetes/kubeadm/issues/2685
samples:
  fires:
    - note: Kubernetes 1.18
      component: kubelet
      log: |
        W0312 10:05:00.204518    1412 kubelet.go:1400] Failed to retrieve checkpoint for "kubelet_internal_checkpoint": checkpoint is not found
    - note: Kubernetes 1.23
      component: kubelet
      log: |
        I0312 10:05:00.204518    1412 kubelet.go:1400] "Failed to read data from checkpoint" checkpoint="kubelet_internal_checkpoint" err="checkpoint is not found"
  quiet:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] could not restore state from checkpoint: checkpoint is corrupted
