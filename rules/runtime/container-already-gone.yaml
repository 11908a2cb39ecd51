title: The kubelet asked about a container that had just been removed
role: harmless
when:
  any:
    - log:
        contains:
          - an error occurred when try to find container
          - an error occurred when try to find sandbox
          - 'not found: ID does not exist'
          - not found in pod's containers
    - log:
        contains:
          - ContainerStatus from runtime service failed
          - DeleteContainer returned error
          - ExecSync cmd from runtime service failed
        matches: 'code = NotFound|No such container'
explanation: >-
  Several parts of the kubelet clean up after a container that has ended. Whichever comes second finds it gone
  and logs an error. It happens for every finished job and deleted pod.
references:
  - https://github.com/containerd/containerd/issues/11542
  - https://github.com/kubernetes/kubernetes/pull/107670
  - https://github.com/kubernetes/kubernetes/issues/90346
  - https://github.com/clearcontainers/runtime/issues/610
samples:
  fires:
    - note: containerd
      component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "ContainerStatus from runtime service failed" err="rpc error: code = NotFound desc = an error occurred when try to find container \"5d1c\": not found"
    - note: Kubernetes 1.15
      component: kubelet
      log: |
        W0312 10:05:00.204518    1412 kubelet.go:1400] Container "5d1c" not found in pod's containers
  quiet:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "ContainerStatus from runtime service failed" err="rpc error: code = DeadlineExceeded desc = context deadline exceeded"
