title: A program was started with a deprecated flag or setting
role: harmless
when:
  any:
    - log: { contains: has been deprecated, matches: 'Flag --[\w-]+ has been deprecated' }
    - log: { contains: [Setting GA feature gate, Setting deprecated feature gate] }
explanation: >-
  The flag still works; the program says so at every start. It matters only before an upgrade to the release
  that removes it.
references:
  - https://github.com/kubernetes-sigs/kind/issues/2189
  - https://github.com/kubernetes/kubernetes/issues/21973
samples:
  fires:
    - component: kubelet
      log: |
        Mar 12 10:05:00 node-a kubelet[812]: Flag --cluster-dns has been deprecated, This parameter should be set via the config file specified by the Kubelet's --config flag.
  quiet:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 run.go:72] "command failed" err="failed to parse kubelet flag: unknown flag: --network-plugin"
