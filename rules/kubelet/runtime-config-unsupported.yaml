title: The runtime cannot tell the kubelet its cgroup driver
role: harmless
when:
  any:
    - log: { contains: unknown method RuntimeConfig }
    - log: { contains: RuntimeConfig from runtime service failed, matches: Unimplemented }
    - log: { contains: CRI implementation should be updated to support RuntimeConfig }
explanation: >-
  Since 1.31 the kubelet asks the runtime which cgroup driver to use. containerd 1.x does not know the
  question, so the kubelet uses its own setting, as it always did.
references:
  - https://github.com/kubernetes/kubernetes/pull/118770
  - https://github.com/containerd/containerd/pull/11346
samples:
  fires:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "RuntimeConfig from runtime service failed" err="rpc error: code = Unimplemented desc = method RuntimeConfig not implemented"
  quiet:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "Version from runtime service failed" err="rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService"
