title: The runtime on {node} takes longer to create containers than the kubelet waits
role: symptom
area: runtime
per: node
when:
  any:
    - log: { contains: name is reserved, matches: 'error reserving|timing out in CRI-O' }
    - log:
        contains: [failed to reserve container name, failed to reserve sandbox name]
        excludes: 'failed to recover state'
atLeast: 3
lasting: 5m
asserts: sandbox.failing
explanation: >-
  The kubelet gave up on a request after two minutes and sent it again, and the runtime refuses because the
  first is still running. The name conflict is only the echo: a slow disk, a slow network plugin or the
  relabelling of a large volume holds up the first attempt.
verify: >-
  On {node}, run `iostat -x 5 3`. CRI-O names the slow step in `journalctl -u crio | grep 'at stage'`.
collect: >-
  The runtime's and the kernel's log from {node}, with `journalctl --no-pager -u containerd -u crio` and
  `journalctl -k`.
references:
  - https://github.com/cri-o/cri-o/issues/7010
  - https://github.com/kubernetes/kubernetes/issues/112105
  - https://github.com/containerd/containerd/issues/10515
samples:
  fires:
    - note: CRI-O
      objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: web-0.1, namespace: default }
        involvedObject: { kind: Pod, namespace: default, name: web-0 }
        type: Warning
        reason: Failed
        count: 12
        firstTimestamp: "2024-03-12T10:05:00Z"
        lastTimestamp: "2024-03-12T10:15:00Z"
        message: 'Error: Kubelet may be retrying requests that are timing out in CRI-O due to system load: error reserving ctr name k8s_web_web-0_default_77aa_0 for id 5d1c: name is reserved'
    - note: containerd
      objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: web-0.1, namespace: default }
        involvedObject: { kind: Pod, namespace: default, name: web-0 }
        type: Warning
        reason: FailedCreatePodSandBox
        count: 12
        firstTimestamp: "2024-03-12T10:05:00Z"
        lastTimestamp: "2024-03-12T10:15:00Z"
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to reserve sandbox name "web-0_default_77aa_0": name "web-0_default_77aa_0" is reserved for "5d1c"'
  quiet:
    - note: one retry
      component: kubelet
      log: |
        E0312 10:05:00.204518    1412 log.go:32] "RunPodSandbox from runtime service failed" err="rpc error: code = Unknown desc = failed to reserve sandbox name \"web-0_default_77aa_0\": name \"web-0_default_77aa_0\" is reserved for \"5d1c\""
        I0312 10:30:00.204518    1412 kubelet.go:2421] "SyncLoop ADD" source="api" pods=["default/web-1"]
