title: etcd gave its usual advice at start
role: harmless
when:
  log: { contains: [simple token is not cryptographically signed, Running http and grpc server on single port, found invalid file under data directory] }
explanation: >-
  etcd prints these at every start with the settings that Kubernetes installers use. Kubernetes authenticates to etcd
  with certificates, not tokens.
references:
  - https://github.com/rancher/k3k/issues/278
  - https://github.com/kubernetes/kubeadm/issues/3159
  - https://github.com/rancher/rke2/issues/1898
samples:
  fires:
    - component: etcd
      log: |
        {"level":"warn","ts":"2024-03-12T10:05:00.309463Z","msg":"simple token is not cryptographically signed"}
  quiet:
    - component: etcd
      log: |
        {"level":"warn","ts":"2024-03-12T10:05:00.423694Z","msg":"invalid auth token"}
