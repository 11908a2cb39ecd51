title: "{node} has no pod network configuration"
role: symptom
area: cni
per: node
when:
  any:
    - log: { contains: 'network is not ready:', matches: NetworkPluginNotReady }
    - object:
        kind: Node
        where: [{ field: 'status.conditions[type=Ready].message', matches: NetworkPluginNotReady }]
    - all:
        - log: { contains: Container runtime network not ready }
        - any:
            - log: { contains: 'network is not ready:', matches: NetworkPluginNotReady }
            - object: { kind: Node, where: [{ field: 'status.conditions[type=Ready].status', is: 'False' }] }
lasting: 5m
confirmedBy:
  log: { contains: [no network config found in, no networks found in, No networks found in] }
asserts: cni.down
explanation: >-
  The runtime finds no usable file in its CNI folder, so the node is NotReady and only host-network pods
  start. The network plugin's pod writes that file: either none was installed, its pod on this node is not
  running, or the file was removed.
verify: >-
  On {node}, run `ls -l /etc/cni/net.d`, and look for the plugin's pod with `kubectl get pods -A -o wide
  --field-selector spec.nodeName={node}`.
fix: >-
  Install a network plugin, or fix its pod on {node} and restart it so that it writes the file again. If the
  file is there, run `systemctl restart containerd`.
collect: >-
  The logs of the network plugin's pod on {node}, with `kubectl logs -n <namespace> <pod> --all-containers
  --previous`.
references:
  - https://github.com/containerd/containerd/issues/11209
  - https://github.com/containerd/containerd/issues/8419
  - https://github.com/kubernetes/kubernetes/issues/71692
samples:
  fires:
    - note: Kubernetes 1.16
      objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: web-0.1, namespace: default }
        involvedObject: { kind: Pod, namespace: default, name: web-0 }
        type: Warning
        reason: NetworkNotReady
        count: 12
        firstTimestamp: "2024-03-12T10:05:00Z"
        lastTimestamp: "2024-03-12T10:15:00Z"
        message: 'network is not ready: runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:docker: network plugin is not ready: cni config uninitialized'
    - note: Kubernetes 1.30
      component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "Error syncing pod, skipping" err="network is not ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized" pod="default/web-0"
        E0312 10:05:40.204518    1412 kubelet.go:1400] "Error syncing pod, skipping" err="network is not ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized" pod="default/web-0"
        E0312 10:06:20.204518    1412 kubelet.go:1400] "Error syncing pod, skipping" err="network is not ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized" pod="default/web-0"
  quiet:
    - note: the first minute of a new node
      component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "Error syncing pod, skipping" err="network is not ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady" pod="default/web-0"
        E0312 10:05:40.204518    1412 kubelet.go:1400] "Error syncing pod, skipping" err="network is not ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady" pod="default/web-0"
        I0312 10:30:00.204518    1412 kubelet.go:2421] "SyncLoop ADD" source="api" pods=["default/web-1"]
