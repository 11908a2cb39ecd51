title: The kubelet says that swap is on, and lists none
role: harmless
when:
  log: { contains: Swap is on, matches: 'contents="Filename[^"/]*Priority"' }
explanation: >-
  Some kubelet versions print this whenever /proc/swaps has its header line. No device follows the header, so
  swap is off.
references:
  - https://github.com/Azure/AKSFlexNode/pull/67
samples:
  fires:
    - component: kubelet
      log: |
        I0312 10:05:00.204518    1412 swap_util.go:113] "Swap is on" /proc/swaps contents="Filename\t\tType\tSize\tUsed\tPriority"
  quiet:
    - component: kubelet
      log: |
        I0312 10:05:00.204518    1412 swap_util.go:115] "Swap is on" /proc/swaps contents=<
