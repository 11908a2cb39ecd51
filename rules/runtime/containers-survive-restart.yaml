title: systemd found containers still running when the runtime started
role: harmless
when:
  any:
    - log:
        contains: Found left-over process
        matches: '(?:containerd|k3s|k3s-agent|rke2-server|rke2-agent|docker|crio)\.service'
    - log:
        contains: This usually indicates unclean termination of a previous run
explanation: >-
  These units stop only their main process, on purpose, so that containers survive a restart. systemd reports each
  survivor.
references:
  - https://github.com/containerd/containerd/issues/3312
  - https://github.com/k3s-io/k3s/issues/2453
samples:
  fires:
    - log: |
        Mar 12 10:05:00 node-a systemd[812]: containerd.service: Found left-over process 4711 (containerd-shim) in control group while starting unit. Ignoring.
  quiet:
    - log: |
        Mar 12 10:05:00 node-a systemd[812]: etcd.service: Found left-over process 4711 (etcd) in control group while starting unit. Ignoring.
