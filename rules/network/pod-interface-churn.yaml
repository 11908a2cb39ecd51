title: Pod interfaces come and go
role: harmless
when:
  log:
    contains: [ADDRCONF, entered disabled state, entered blocking state, promiscuous mode, Lost carrier, Link DOWN]
    matches: 'ADDRCONF|\b(veth|cali|lxc|eni)[0-9a-f]{5}'
explanation: >-
  Each pod that starts or stops adds or removes a virtual interface, and the kernel and the network manager
  report every step.
references:
  - https://github.com/google/cadvisor/blob/0dd409837433771101f4e646e01bd19272ffca2c/utils/oomparser/oomparser_test.go
samples:
  fires:
    - component: kernel
      log: |
        Mar 12 10:05:00 node-a kernel: IPv6: ADDRCONF(NETDEV_UP): veth5c0ffee1: link is not ready
    - component: kernel
      log: |
        Mar 12 10:05:00 node-a kernel: cni0: port 4(veth5c0ffee1) entered disabled state
  quiet:
    - component: systemd-networkd
      log: |
        Mar 12 10:05:00 node-a systemd-networkd[640]: ens3: Lost carrier
