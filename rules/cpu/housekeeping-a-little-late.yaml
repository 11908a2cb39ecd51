title: The kubelet's clean-up round took a few seconds
role: harmless
when:
  log: { contains: Housekeeping took longer than expected, matches: 'actual="[1-4](\.\d+)?s' }
explanation: >-
  The kubelet logs an error whenever its periodic clean-up takes over one second, which any busy or booting
  node does now and then. Nothing times out because of it.
references:
  - https://github.com/portainer/kubesolo/issues/36
samples:
  fires:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "Housekeeping took longer than expected" err="housekeeping took too long" expected="1s" actual="1.732s"
  quiet:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "Housekeeping took longer than expected" err="housekeeping took too long" expected="1s" actual="41.2s"
