title: "{node} was rebooted"
role: change
area: kernel
per: node
when:
  any:
    - event: { reason: Rebooted, kind: Node }
    - log: { component: kernel, contains: Linux version }
    - log: { contains: [System is rebooting, System is powering down] }
confidence: likely
asserts: node.rebooted
explanation: The node booted or shut down, so everything on it started again, with whatever had been changed on disk.
verify: List its boots with `journalctl --list-boots` on {node}.
references:
  - https://github.com/kubernetes/kubernetes/issues/14408
samples:
  fires:
    - component: kernel
      log: |
        [    0.000000] Linux version 6.1.0-18-amd64 (gcc-12) #1 SMP PREEMPT_DYNAMIC
  quiet:
    - component: kubelet
      log: |
        I0312 10:00:10.000000     901 server.go:487] "Kubelet version" kubeletVersion="v1.29.2"
