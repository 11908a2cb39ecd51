title: Pod sandboxes cannot be created on {node}
role: symptom
area: runtime
per: node
when:
  any:
    - event: { reason: FailedCreatePodSandBox }
    - log: { contains: [CreatePodSandbox for pod, RunPodSandbox from runtime service failed], excludes: '^\S+ \S+ level=info' }
confidence: possible
asserts: sandbox.failing
explanation: >-
  The container runtime fails to set up the pod before any of its containers is started. The end of the message names
  the step, most often the network plugin or the pause image.
collect: Collect `journalctl -u containerd -u crio --no-pager` on {node}, and the log of the network plugin's pod there.
references:
  - https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/issues/257
  - https://github.com/kubernetes/minikube/issues/3142
samples:
  fires:
    - component: kubelet
      log: |
        E0312 10:00:10.000000     901 remote_runtime.go:193] "RunPodSandbox from runtime service failed" err="rpc error: code = Unknown desc = failed to create containerd task"
  quiet:
    - component: containerd
      log: |
        time="2024-03-12T10:00:10.000000000Z" level=info msg="RunPodSandbox for &PodSandboxMetadata{Name:ledger-0,Namespace:billing,Attempt:0,}"
