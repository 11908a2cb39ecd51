title: The pod network plugin had not been installed yet
role: harmless
when:
  log:
    contains: [Container runtime network not ready, Unable to update cni config, failed to load cni during init]
    excludes: 'invalid cni config|error parsing|[Nn]o valid networks'
unless:
  any:
    - log: { contains: 'network is not ready:' }
    - object: { kind: Node, where: [{ field: 'status.conditions[type=Ready].status', is: 'False' }] }
explanation: >-
  The runtime and the kubelet start before the network plugin's pod has written its configuration, and
  complain until it has. The control plane does not need it, and no pod is seen waiting for it.
references:
  - https://github.com/kinvolk/kube-spawn/issues/13
  - https://github.com/containerd/containerd/issues/11209
samples:
  fires:
    - note: Kubernetes 1.15
      component: kubelet
      log: |
        W0312 10:05:00.204518    1412 kubelet.go:1400] Unable to update cni config: No networks found in /etc/cni/net.d
    - component: containerd
      log: |
        time="2024-03-12T10:05:00.204518733Z" level=error msg="failed to load cni during init, please check CRI plugin status before setting up network for pods" error="cni config load failed: no network config found in /etc/cni/net.d"
  quiet:
    - note: a pod waits for it
      component: kubelet
      log: |
        W0312 10:05:00.204518    1412 cni.go:237] Unable to update cni config: no networks found in /etc/cni/net.d
        E0312 10:05:01.204518    1412 pod_workers.go:191] Error syncing pod 77aa, skipping: network is not ready: runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady
