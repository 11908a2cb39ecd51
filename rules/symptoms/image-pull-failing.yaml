title: The image of {pod} cannot be pulled
role: symptom
area: registry
per: pod
when:
  any:
    - event: { contains: [Failed to pull image, Back-off pulling image] }
    - log: { contains: [ErrImagePull, ImagePullBackOff], matches: ' pod="(?P<pod>[\w./-]+)"' }
    - log: { contains: [ErrImagePull, ImagePullBackOff], matches: '\("(?P<pod>[\w.-]+?)_(?P<namespace>[\w-]+)\(' }
# A back-off says nothing of why. The failure itself carries the registry's answer.
confirmedBy:
  event: { contains: Failed to pull image, excludes: 'lookup |no space left|context canceled' }
confidence: possible
asserts: image.pull-failing
explanation: The kubelet cannot pull the image, and waits longer after each try.
collect: The first failure says why, and `crictl pull <image>` on {node} repeats it.
references:
  - https://github.com/kubernetes/kubernetes/issues/40207
samples:
  fires:
    - component: kubelet
      log: |
        E0312 10:00:10.000000     901 pod_workers.go:1298] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"ledger\" with ImagePullBackOff: \"Back-off pulling image \\\"images.example.com/ledger:4\\\"\"" pod="billing/ledger-0"
  quiet:
    - component: kubelet
      log: |
        I0312 10:00:10.000000     901 event.go:307] "Event occurred" object="billing/ledger-0" reason="Pulled" message="Successfully pulled image"
