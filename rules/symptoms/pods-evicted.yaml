title: Pods were evicted from {node}
role: symptom
area: kubelet
per: node
when:
  any:
    - event: { reason: Evicted }
    - log: { contains: is evicted successfully }
confidence: possible
asserts: pod.evicted
explanation: The kubelet stopped pods to reclaim a resource, or because they passed a limit of their own.
collect: The pod's message names the resource. See it with `kubectl describe pod -n {namespace} {pod}`.
references:
  - https://github.com/kubernetes/kubernetes/issues/88304
samples:
  fires:
    - component: kubelet
      log: |
        I0312 10:00:10.000000     901 eviction_manager.go:596] "Eviction manager: pod is evicted successfully" pod="billing/ledger-0"
  quiet:
    - component: kubelet
      log: |
        I0312 10:00:10.000000     901 eviction_manager.go:186] "Eviction manager: starting control loop"
