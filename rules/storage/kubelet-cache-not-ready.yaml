title: A Secret or ConfigMap volume was retried while the kubelet's cache filled
role: harmless
when:
  any:
    - log:
        contains:
          - failed to sync secret cache
          - failed to sync configmap cache
          - propagate object cache
    - log:
        contains: not registered
        matches: 'object \\*"[^"]*"/\\*"[^"]*" not registered'
briefly: 3m
explanation: >-
  The kubelet allows a new watch one second to fill, and forgets a pod's objects as soon as the pod ends. Around those
  moments a mount fails and is retried; these failures stopped.
references:
  - https://github.com/kubernetes/kubernetes/issues/99475
  - https://github.com/kubernetes/kubernetes/pull/75260
  - https://github.com/kubernetes/kubernetes/issues/140037
samples:
  fires:
    - component: kubelet
      log: |
        E0312 10:00:00.204518       1 nestedpendingoperations.go:348] MountVolume.SetUp failed for volume "settings" : failed to sync configmap cache: timed out waiting for the condition
        I0312 10:20:00.204518       1 main.go:50] Periodic resync finished
    - note: Kubernetes 1.14
      component: kubelet
      log: |
        E0312 10:00:00.204518       1 nestedpendingoperations.go:270] MountVolume.SetUp failed for volume "settings" : couldn't propagate object cache: timed out waiting for the condition
        I0312 10:20:00.204518       1 main.go:50] Periodic resync finished
  quiet:
    - component: kubelet
      log: |
        E0312 10:00:00.204518       1 nestedpendingoperations.go:348] MountVolume.SetUp failed for volume "settings" : configmap "settings" not found
        I0312 10:20:00.204518       1 main.go:50] Periodic resync finished
