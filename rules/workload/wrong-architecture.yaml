title: The program in {pod} is not one that the node's processor can run
role: cause
area: workload
per: pod
when:
  log:
    contains: [exec format error, Exec format error]
    matches: 'exec (?:container process )?\S+: [Ee]xec format error|exec user process caused'
    excludes: 'fork/exec'
persists: true
asserts: workload.bad-binary
explains:
  - condition: pod.not-starting
    scope: pod
    within: 10m
    because: The kernel refuses to execute the container's entry point.
  - condition: container.crashing
    scope: pod
    within: 10m
    because: The kernel refuses to execute the container's entry point.
  - condition: rollout.stalled
    scope: cluster
    within: 15m
    because: A rollout waits for containers that cannot start.
explanation: >-
  The image was built for another architecture, such as ARM64 for an AMD64 node. The same message comes from a script
  without a #! line, and from a file left empty by a damaged image layer.
verify: >-
  Compare `docker image inspect --format '{{.Architecture}}' <image>` with `kubectl get nodes -L kubernetes.io/arch`.
fix: >-
  Rebuild with `docker buildx build --platform linux/amd64,linux/arm64`, or add a nodeSelector on kubernetes.io/arch.
  If the same image works on an identical node, run `crictl rmi <image>` on this one so that it is pulled again.
references:
  - https://github.com/siderolabs/talos/issues/11268
  - https://github.com/moby/moby/issues/26495
samples:
  fires:
    - note: runc 1.1
      component: ledger
      log: |
        exec /usr/bin/ledgerd: exec format error
    - note: runc 1.0
      component: ledger
      log: |
        standard_init_linux.go:211: exec user process caused "exec format error"
  quiet:
    - component: systemd
      log: |
        modprobe: ERROR: could not insert 'vendor_nic': Exec format error
