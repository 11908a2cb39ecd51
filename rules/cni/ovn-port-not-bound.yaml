title: OVN does not wire up new pods on {node}
role: symptom
area: cni
component: ovn-controller
per: node
when:
  log: { contains: timed out waiting for OVS port binding }
atLeast: 3
lasting: 5m
asserts: sandbox.failing
explanation: >-
  The plugin created the pod's port, but ovn-controller on the node did not install its flows in time. It has
  lost the southbound database, or it or Open vSwitch is overloaded.
verify: >-
  In the ovn-controller container on {node}, run `ovn-appctl -t ovn-controller connection-status`.
fix: >-
  Delete the ovnkube-node pod on {node}. If many nodes are affected, look at the OVN databases first.
collect: >-
  The ovn-controller log from {node}, with `kubectl logs -n openshift-ovn-kubernetes <ovnkube-node-pod> -c
  ovn-controller`.
references:
  - https://github.com/okd-project/okd/issues/1109
  - https://github.com/ovn-kubernetes/ovn-kubernetes/issues/3115
  - https://github.com/ovn-kubernetes/ovn-kubernetes/pull/1644
samples:
  fires:
    - objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: web-0.1, namespace: default }
        involvedObject: { kind: Pod, namespace: default, name: web-0 }
        type: Warning
        reason: FailedCreatePodSandBox
        count: 12
        firstTimestamp: "2024-03-12T10:05:00Z"
        lastTimestamp: "2024-03-12T10:15:00Z"
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "5d1c": CNI request failed with status 400: failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed) for 0a:58:0a:80:02:07 [10.128.2.7/23]'
  quiet:
    - note: once, under load
      component: kubelet
      log: |
        E0312 10:05:00.204518    1412 log.go:32] "RunPodSandbox from runtime service failed" err="rpc error: code = Unknown desc = failed to setup network for sandbox \"5d1c\": failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed)"
        I0312 10:30:00.204518    1412 kubelet.go:2421] "SyncLoop ADD" source="api" pods=["default/web-1"]
