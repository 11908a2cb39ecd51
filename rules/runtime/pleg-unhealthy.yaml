title: The container runtime on {node} is too slow to list its containers
role: symptom
area: runtime
per: node
when:
  log: { contains: pleg was last seen active, excludes: 'active 2562047h' }
asserts: runtime.down
explanation: >-
  The kubelet asks the runtime for the state of all containers every second. When one round takes over three
  minutes it marks the node NotReady and stops starting pods. The usual reasons are a hung container or shim,
  a stalled disk or mount, and an overloaded node.
verify: >-
  On {node}, run `time crictl ps -a`, then `crictl inspect` on each container to find the one that hangs. `ps
  -eo stat,pid,wchan,cmd | grep '^D'` lists processes stuck in the kernel.
fix: >-
  Remove what the stuck process waits for, or restart the runtime with `systemctl restart containerd`.
  Restarting Docker stops every container unless live-restore is on, so drain the node first.
collect: >-
  The runtime's and the kernel's log from {node}, with `journalctl --no-pager -u containerd -u crio -u docker`
  and `journalctl -k`.
references:
  - https://github.com/k3s-io/k3s/issues/2370
  - https://github.com/aws-samples/eks-workshop-v2/issues/447
samples:
  fires:
    - note: "Kubernetes 1.18"
      component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1846] skipping pod synchronization - PLEG is not healthy: pleg was last seen active 3m12.5s ago; threshold is 3m0s
    - note: "Kubernetes 1.28"
      component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:2327] "Skipping pod synchronization" err="PLEG is not healthy: pleg was last seen active 6m2.1s ago; threshold is 3m0s"
  quiet:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:2327] "Skipping pod synchronization" err="PLEG is not healthy: pleg has yet to be successful"
