title: Docker lists cgroup features that the kernel lacks
role: harmless
when:
  log: { contains: Your kernel does not support, matches: 'support (cgroup (rt|blkio)|swap|kernel memory)' }
explanation: >-
  Docker checks at every start for real-time scheduling, block I/O weights and swap accounting. Stock kernels
  leave some out, and Kubernetes needs none of them.
references:
  - https://github.com/raspberrypi/linux/pull/3764
  - https://github.com/IBT-FMI/gebuilder/issues/6
samples:
  fires:
    - component: docker
      log: |
        time="2024-03-12T10:05:00.204518733Z" level=warning msg="Your kernel does not support cgroup blkio weight"
  quiet:
    - component: docker
      log: |
        time="2024-03-12T10:05:00.204518733Z" level=warning msg="Your kernel does not support cgroup memory limit"
