title: A probe of {pod} asks for a path or a command that the container does not have
role: cause
area: workload
per: pod
when:
  any:
    - event:
        reason: Unhealthy
        matches: 'probe failed: HTTP probe failed with statuscode: 404'
    - event:
        reason: Unhealthy
        matches: 'probe (?:failed|errored): .*exec: \\*"[^"]+".*(?:executable file not found|no such file or directory)'
    - log:
        contains: Probe failed
        matches: 'pod="(?P<pod>[^"]+)".*output="HTTP probe failed with statuscode: 404'
atLeast: 3
lasting: 5m
confidence: likely
asserts: probe.failing
explains:
  - condition: container.killed
    scope: pod
    within: 10m
    because: The kubelet kills a container that keeps failing its liveness or startup probe.
  - condition: container.crashing
    scope: pod
    within: 10m
    because: The kubelet kills a container that keeps failing its liveness or startup probe.
explanation: >-
  The program may be healthy: the probe gets 404, or its command cannot be run. A new image moved the endpoint, or no
  longer has the shell or tool. Some programs also answer 404 until they have finished starting.
verify: >-
  Read the probe in `kubectl -n {namespace} describe pod {pod}`, and try it through `kubectl port-forward` or `kubectl
  exec`.
fix: Give the probe the path that this version serves, or replace the command with an httpGet, tcpSocket or grpc probe.
references:
  - https://github.com/sockudo/sockudo/issues/273
  - https://github.com/ManageIQ/manageiq-pods/issues/475
samples:
  fires:
    - objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger-6c9d7b5f48-x2k7p.unhealthy, namespace: billing }
        involvedObject: { kind: Pod, name: ledger-6c9d7b5f48-x2k7p, namespace: billing }
        type: Warning
        reason: Unhealthy
        message: "Liveness probe failed: HTTP probe failed with statuscode: 404"
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
    - objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger-6c9d7b5f48-x2k7p.unhealthy, namespace: billing }
        involvedObject: { kind: Pod, name: ledger-6c9d7b5f48-x2k7p, namespace: billing }
        type: Warning
        reason: Unhealthy
        message: 'Liveness probe errored: OCI runtime exec failed: exec failed: unable to start container process: exec: "curl": executable file not found in $PATH: unknown'
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
    - component: kubelet
      log: |
        I0312 10:00:05.204518       1 prober.go:107] "Probe failed" probeType="Liveness" pod="billing/ledger-0" containerName="ledger" probeResult="failure" output="HTTP probe failed with statuscode: 404"
        I0312 10:00:15.204518       1 prober.go:107] "Probe failed" probeType="Liveness" pod="billing/ledger-0" containerName="ledger" probeResult="failure" output="HTTP probe failed with statuscode: 404"
        I0312 10:00:25.204518       1 prober.go:107] "Probe failed" probeType="Liveness" pod="billing/ledger-0" containerName="ledger" probeResult="failure" output="HTTP probe failed with statuscode: 404"
  quiet:
    - objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger-6c9d7b5f48-x2k7p.unhealthy, namespace: billing }
        involvedObject: { kind: Pod, name: ledger-6c9d7b5f48-x2k7p, namespace: billing }
        type: Warning
        reason: Unhealthy
        message: "Liveness probe failed: HTTP probe failed with statuscode: 503"
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
