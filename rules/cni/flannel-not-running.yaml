title: Flannel has not written its subnet file on {node}
role: symptom
area: cni
component: flannel
per: node
when:
  log: { contains: "subnet.env: no such file or directory", excludes: 'ReadCIDR|Couldn.t fetch previous' }
lasting: 2m
asserts: cni.down
explanation: >-
  The flannel plugin reads /run/flannel/subnet.env, which the flannel pod writes once it is up. The file is
  gone after every boot, so that pod is not running or keeps failing, or flannel was removed and its CNI
  configuration was left behind.
verify: >-
  Find the pod with `kubectl get pods -A -o wide -l app=flannel`, and read `kubectl logs -n kube-flannel <pod>
  --previous`.
fix: >-
  Fix what stops the flannel pod; a file written by hand is lost at the next boot. If the cluster no longer
  uses flannel, move its file out of /etc/cni/net.d on {node}.
collect: >-
  The log of the flannel pod on {node}, with `kubectl logs -n kube-flannel <pod> --previous`.
references:
  - https://github.com/kubernetes/kubernetes/issues/70202
  - https://github.com/flannel-io/flannel/issues/2253
samples:
  fires:
    - objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: sample.1, namespace: default }
        involvedObject: { kind: Pod, namespace: default, name: web-0 }
        source: { component: kubelet, host: node-a }
        type: Warning
        reason: FailedCreatePodSandBox
        count: 12
        firstTimestamp: "2024-03-12T10:05:00Z"
        lastTimestamp: "2024-03-12T10:15:00Z"
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "5d1c": plugin type="flannel" failed (add): loadFlannelSubnetEnv failed: open /run/flannel/subnet.env: no such file or directory'
  quiet:
    - note: "the seconds after a boot"
      component: kubelet
      log: |
        E0312 10:05:00.204518    1412 cni.go:331] Error adding default_web-0/5d1c to network flannel/cbr0: open /run/flannel/subnet.env: no such file or directory
        I0312 10:20:01.204518    1412 kubelet.go:1908] SyncLoop (ADD, "api"): "web-1_default(77aa)"
