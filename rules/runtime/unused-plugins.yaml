title: containerd skips plugins that the node does not use
role: harmless
when:
  log: { contains: [skip loading plugin, skip plugin, devmapper not configured, aufs is not supported, could not use snapshotter], excludes: 'snapshotter(\.v1\.| )overlayfs' }
explanation: >-
  containerd tries every snapshotter and tracing plugin at each start, and reports those that the host cannot
  run. Only the configured snapshotter, normally overlayfs, matters.
references:
  - https://github.com/containerd/containerd/issues/6557
  - https://github.com/awslabs/soci-snapshotter/issues/377
samples:
  fires:
    - component: containerd
      log: |
        time="2024-03-12T10:05:00.204518733Z" level=warning msg="failed to load plugin io.containerd.snapshotter.v1.devmapper" error="devmapper not configured"
  quiet:
    - component: containerd
      log: |
        time="2024-03-12T10:05:00.204518733Z" level=warning msg="failed to load plugin io.containerd.grpc.v1.cri" error="invalid plugin config: no corresponding runtime configured"
