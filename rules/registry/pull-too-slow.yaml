title: The pull of {image} is cancelled before it finishes
role: cause
area: registry
per: [image]
when:
  any:
    - log:
        contains: because of no progress
        matches: '[Cc]ancel pulling image \\*"?(?P<image>[^\s"\\]+)'
    - log:
        contains: [context deadline exceeded, context canceled]
        matches: 'Failed to pull image \\*"(?P<image>[^"\\]+)'
        excludes: 'failed to do request|failed to resolve|Client\.Timeout|dial |pinging'
atLeast: 3
lasting: 5m
confidence: likely
asserts: image.pull-failing
explanation: >-
  The download or the unpacking stalls, or takes longer than the runtime is given. Large images, a slow link, proxy or
  disk, and cri-dockerd's two-minute limit are the usual reasons.
verify: On the node run `time crictl pull {image}`, and watch `iostat -x 5` meanwhile.
fix: >-
  Pull it by hand once to get the pod running. Then use a nearer mirror or a smaller image, or raise containerd's
  `image_pull_progress_timeout` (with Docker, the kubelet's `runtimeRequestTimeout`).
references:
  - https://github.com/kubernetes/kubernetes/issues/131521
  - https://github.com/kubernetes/minikube/issues/15626
samples:
  fires:
    - note: cri-dockerd
      objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger-6c9d7b5f48-x2k7p.failed, namespace: billing }
        involvedObject: { kind: Pod, name: ledger-6c9d7b5f48-x2k7p, namespace: billing }
        type: Warning
        reason: Failed
        message: 'Failed to pull image "registry.example.org/billing/ledger:2.4": rpc error: code = Unknown desc = context deadline exceeded'
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
    - component: containerd
      log: |
        time="2024-03-12T10:00:00Z" level=error msg="cancel pulling image registry.example.org/billing/ledger:2.4 because of no progress in 1m0s"
        time="2024-03-12T10:03:00Z" level=error msg="cancel pulling image registry.example.org/billing/ledger:2.4 because of no progress in 1m0s"
        time="2024-03-12T10:06:00Z" level=error msg="cancel pulling image registry.example.org/billing/ledger:2.4 because of no progress in 1m0s"
  quiet:
    - note: the registry never answered
      objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger-6c9d7b5f48-x2k7p.failed, namespace: billing }
        involvedObject: { kind: Pod, name: ledger-6c9d7b5f48-x2k7p, namespace: billing }
        type: Warning
        reason: Failed
        message: 'Failed to pull image "registry.example.org/billing/ledger:2.4": failed to resolve reference: failed to do request: context deadline exceeded'
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
