title: containerd cleans up after a container that ended
role: harmless
when:
  log: { contains: [shim disconnected, cleaning up dead shim, cleanup warnings time], excludes: 'failed to' }
explanation: >-
  Each container has a helper process, the shim, which exits with it. containerd logs that as a warning
  whether the container finished, was stopped or crashed, so the line says nothing about why.
references:
  - https://github.com/containerd/containerd/pull/11815
  - https://github.com/containerd/containerd/issues/8921
samples:
  fires:
    - component: containerd
      log: |
        time="2024-03-12T10:05:00.204518733Z" level=warning msg="cleaning up after shim disconnected" id=5d1c namespace=k8s.io
  quiet:
    - component: containerd
      log: |
        time="2024-03-12T10:05:00.204518733Z" level=warning msg="failed to clean up after shim disconnected" error="exit status 1"
