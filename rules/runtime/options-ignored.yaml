title: containerd's configuration on {node} has no version line, so SystemdCgroup may be ignored
role: cause
area: runtime
component: containerd
per: node
when:
  all:
    - config: { name: containerd.config, matches: '^\s*SystemdCgroup\s*=\s*true', lacks: '^\s*version\s*=' }
    - config: { name: containerd.config, matches: 'io\.containerd\.grpc\.v1\.cri' }
unless:
  config: { name: [cgroups, systemctl.status, processes, other], matches: 'cri-containerd[:-][0-9a-f]{12}' }
persists: true
confidence: possible
asserts: runtime.cgroup-mismatch
explains:
  - condition: sandbox.recreated
    scope: node
    within: 1h
    because: >-
      With the option ignored, containerd uses cgroupfs, and a kubelet that uses systemd keeps rebuilding its
      pods.
explanation: >-
  containerd 1.x reads a file without `version = 2` in its first format, and silently skips sections with long
  plugin names. If this is only an excerpt of the file, the line may be there.
verify: >-
  On {node}, `containerd config dump | grep SystemdCgroup` shows the value in force.
fix: >-
  Put `version = 2` on the first line of /etc/containerd/config.toml. Drain the node, since its pods must be
  recreated, and run `systemctl restart containerd kubelet`.
references:
  - https://github.com/containerd/containerd/issues/5237
  - https://github.com/kubernetes/website/issues/38241
samples:
  fires:
    - config: containerd.config
      text: |
        [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc.options]
          SystemdCgroup = true
  quiet:
    - config: containerd.config
      text: |
        version = 2
        [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc.options]
          SystemdCgroup = true
