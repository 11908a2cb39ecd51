title: containerd was asked to stop a container that had already exited
role: harmless
when:
  log: { contains: must be in running or unknown state, matches: CONTAINER_EXITED }
explanation: >-
  Stopping a pod stops each of its containers, including those that have ended. containerd notes this and
  reports success.
references:
  - https://github.com/containerd/containerd/issues/6704
  - https://github.com/containerd/containerd/issues/6477
samples:
  fires:
    - component: containerd
      log: |
        time="2024-03-12T10:05:00.204518733Z" level=info msg="Container to stop \"5d1c\" must be in running or unknown state, current state \"CONTAINER_EXITED\""
  quiet:
    - component: containerd
      log: |
        time="2024-03-12T10:05:00.204518733Z" level=error msg="StopContainer for \"5d1c\" failed" error="failed to stop container: context deadline exceeded: unknown"
