title: The kubelet has no statistics for a system service
role: harmless
when:
  log: { contains: Failed to get system container stats, matches: 'unknown container' }
explanation: >-
  systemd keeps no CPU and memory accounts for the kubelet's or the runtime's unit, so those two figures are
  missing from the node's summary. Pods are measured and run as usual.
references:
  - https://github.com/kubernetes/kubernetes/issues/56850
  - https://github.com/kontena/pharos-cluster/issues/440
samples:
  fires:
    - note: Kubernetes 1.13
      component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] Failed to get system container stats for "/system.slice/crio.service": failed to get cgroup stats for "/system.slice/crio.service": unknown container "/system.slice/crio.service"
    - note: Kubernetes 1.22
      component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "Failed to get system container stats" err="failed to get container info for \"/runtime.slice\": unknown container \"/runtime.slice\""
  quiet:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "Failed to start ContainerManager" err="failed to get rootfs info: unknown container"
