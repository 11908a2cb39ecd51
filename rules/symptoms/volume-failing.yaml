title: The volumes of {pod} cannot be mounted
role: symptom
area: storage
per: pod
when:
  any:
    - event: { reason: [FailedMount, FailedAttachVolume] }
    - log: { contains: Unable to attach or mount volumes for pod, matches: ' pod="(?P<pod>[\w./-]+)"' }
lasting: 2m
# The kubelet's own time-out says nothing of why. These carry the driver's answer.
confirmedBy:
  event: { reason: [FailedMount, FailedAttachVolume], matches: 'rpc error|mount failed', excludes: 'DeadlineExceeded' }
confidence: possible
asserts: volume.failing
explanation: The pod has a node, and its containers wait for a volume.
collect: >-
  Collect `kubectl describe pod -n {namespace} {pod}`, `kubectl get pvc,volumeattachment -n {namespace}`, and the log of
  the storage driver's pod on {node}.
references:
  - https://github.com/IBM/ibm-spectrum-scale-csi/issues/147
  - https://github.com/oVirt/ovirt-openshift-extensions/issues/127
samples:
  fires:
    - component: kubelet
      log: |
        E0312 10:00:10.000000     901 kubelet.go:1731] "Unable to attach or mount volumes for pod; skipping pod" err="unmounted volumes=[data]: timed out waiting for the condition" pod="billing/ledger-0"
  quiet:
    - component: kubelet
      log: |
        I0312 10:00:10.000000     901 operation_generator.go:721] "MountVolume.SetUp succeeded for volume \"data\"" pod="billing/ledger-0"
