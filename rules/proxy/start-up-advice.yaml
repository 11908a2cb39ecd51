title: kube-proxy comments on its defaults at start
role: harmless
when:
  log:
    contains:
      - assuming iptables proxy
      - nodePortAddresses is unset
      - clusterCIDR not specified
      - You can ignore this message when kube-proxy is running inside container
explanation: >-
  kube-proxy warns about settings that were left empty, and about modules that only another mode needs. It
  then runs with its defaults, as most clusters do.
references:
  - https://github.com/sealerio/sealer/issues/386
  - https://github.com/kubernetes/kubernetes/pull/123105
  - https://github.com/openshift/installer/issues/1816
samples:
  fires:
    - note: Kubernetes 1.19
      component: kube-proxy
      log: |
        W0312 10:05:00.204518    1412 kubelet.go:1400] Unknown proxy mode "", assuming iptables proxy
    - note: Kubernetes 1.31
      component: kube-proxy
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "Kube-proxy configuration may be incomplete or incorrect" err="nodePortAddresses is unset; NodePort connections will be accepted on all local IPs."
  quiet:
    - component: kube-proxy
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "Failed to execute iptables-restore" err="exit status 2"
