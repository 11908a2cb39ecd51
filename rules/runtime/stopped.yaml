title: The container runtime on {node} was told to stop
role: change
area: runtime
per: node
when:
  log:
    contains:
      - Stopping containerd container runtime
      - Stopping containerd.service
      - Stopping crio.service
      - Stopping Container Runtime Interface for OCI
clearedBy:
  log:
    contains:
      - Started containerd container runtime
      - Started containerd.service
      - Started crio.service
      - Started Container Runtime Interface for OCI
persists: true
confidence: likely
asserts: runtime.stopped
explains:
  - condition: runtime.down
    scope: node
    within: 20s
    because: Nothing listens on its socket until it is started again.
explanation: >-
  systemd stopped the runtime on request, as an administrator, a package upgrade or a shutdown does. It does
  not restart a unit that was stopped in this way.
verify: >-
  `systemctl status containerd crio` on {node}. The journal just before the stop shows who asked for it.
fix: >-
  Make sure that nobody is working on the node, then run `systemctl start containerd` or `systemctl start
  crio`.
references:
  - https://github.com/containerd/containerd/blob/0539bfd66a84ba9deabd2bd078965c88b3463dbc/containerd.service
samples:
  fires:
    - component: systemd
      log: |
        Mar 12 10:05:00 node-a systemd[1]: Stopping containerd container runtime...
    - note: systemd 252 and later
      component: systemd
      log: |
        Mar 12 10:05:00 node-a systemd[1]: Stopping containerd.service - containerd container runtime...
  quiet:
    - component: systemd
      log: |
        Mar 12 10:05:00 node-a systemd[1]: Starting containerd container runtime...
