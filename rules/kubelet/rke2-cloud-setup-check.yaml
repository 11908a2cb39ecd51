title: k3s or RKE2 checked that nm-cloud-setup is not enabled
role: harmless
when:
  log: { contains: Failed to get unit file state for nm-cloud-setup.service }
explanation: >-
  The unit refuses to start while NetworkManager's cloud set-up is enabled. This line means that it is not
  even installed, which is the good outcome.
references:
  - https://github.com/k3s-io/k3s/issues/4911
  - https://github.com/k3s-io/k3s/issues/5925
samples:
  fires:
    - component: sh
      log: |
        Mar 12 10:05:00 node-a sh[812]: Failed to get unit file state for nm-cloud-setup.service: No such file or directory
  quiet:
    - component: sh
      log: |
        Mar 12 10:05:00 node-a sh[812]: Failed to get unit file state for containerd.service: No such file or directory
