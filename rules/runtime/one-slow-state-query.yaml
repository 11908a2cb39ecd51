title: containerd gave up on one query of a container that was starting
role: harmless
when:
  any:
    - log: { contains: get state for, matches: 'context deadline exceeded' }
    - log: { contains: unknown status, matches: 'status=0' }
briefly: 2m
explanation: >-
  containerd waits two seconds for a shim to report its state, which a busy or booting node can miss. It asks
  again. Only timeouts that keep repeating point to a hung shim.
references:
  - https://github.com/containerd/containerd/issues/8982
samples:
  fires:
    - component: containerd
      log: |
        time="2024-03-12T10:05:00.204518733Z" level=error msg="get state for 5d1c" error="context deadline exceeded: unknown"
        time="2024-03-12T10:30:00.204518733Z" level=info msg="ImageCreate event"
  quiet:
    - component: containerd
      log: |
        time="2024-03-12T10:05:00.204518733Z" level=error msg="get state for 5d1c" error="context deadline exceeded: unknown"
        time="2024-03-12T10:06:30.204518733Z" level=error msg="get state for 5d1c" error="context deadline exceeded: unknown"
        time="2024-03-12T10:08:00.204518733Z" level=error msg="get state for 5d1c" error="context deadline exceeded: unknown"
        time="2024-03-12T10:09:30.204518733Z" level=error msg="get state for 5d1c" error="context deadline exceeded: unknown"
