title: The kubelet on {node} stalls for many seconds at a time
role: symptom
area: cpu
per: node
when:
  log: { contains: Housekeeping took longer than, matches: 'than 15s|actual="(\d\d[\d.]*s|\d+[mh]\d)' }
atLeast: 3
confidence: possible
asserts: cpu.starved
explanation: >-
  A round of clean-up that should take well under a second took more than ten. The node is overloaded: out of
  CPU, thrashing for lack of memory, or waiting for its disk.
verify: >-
  On {node}, `head /proc/pressure/*` shows which of CPU, memory and disk is short, and `top` who uses it. In
  `vmstat 5`, a high `st` means that the hypervisor withholds the CPU.
fix: >-
  Move load off the node or enlarge it, and set `systemReserved` and `kubeReserved` so that pods cannot take
  everything.
collect: >-
  The kernel log and load history of {node}, with `journalctl -k` and `sar -A`.
references:
  - https://github.com/portainer/kubesolo/issues/36
  - https://github.com/kubernetes/kubernetes/issues/98607
samples:
  fires:
    - note: Kubernetes 1.23
      component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "Housekeeping took longer than 15s" err="housekeeping took too long" seconds=22.4
        E0312 10:05:40.204518    1412 kubelet.go:1400] "Housekeeping took longer than 15s" err="housekeeping took too long" seconds=22.4
        E0312 10:06:20.204518    1412 kubelet.go:1400] "Housekeeping took longer than 15s" err="housekeeping took too long" seconds=22.4
    - note: Kubernetes 1.29
      component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "Housekeeping took longer than expected" err="housekeeping took too long" expected="1s" actual="1m4.2s"
        E0312 10:05:40.204518    1412 kubelet.go:1400] "Housekeeping took longer than expected" err="housekeeping took too long" expected="1s" actual="1m4.2s"
        E0312 10:06:20.204518    1412 kubelet.go:1400] "Housekeeping took longer than expected" err="housekeeping took too long" expected="1s" actual="1m4.2s"
  quiet:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "Housekeeping took longer than expected" err="housekeeping took too long" expected="1s" actual="7.9s"
        E0312 10:05:40.204518    1412 kubelet.go:1400] "Housekeeping took longer than expected" err="housekeeping took too long" expected="1s" actual="7.9s"
        E0312 10:06:20.204518    1412 kubelet.go:1400] "Housekeeping took longer than expected" err="housekeeping took too long" expected="1s" actual="7.9s"
