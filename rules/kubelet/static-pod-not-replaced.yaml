title: The kubelet did not replace a static pod after kubeadm changed its manifest
role: symptom
area: kubelet
component: kubelet
when:
  log:
    contains: [did not change after, waiting for static Pod hash]
    matches: "[Ss]tatic [Pp]od hash"
persists: true
harmful: true
confidence: possible
asserts: manifest.ignored
explains:
  - condition: rollout.stalled
    scope: cluster
    within: 30m
    because: kubeadm gives up and restores the old manifest.
explanation: >-
  kubeadm wrote a new manifest and waited for the API to show a changed pod. Either a second file in the folder
  describes the same pod, the kubelet cannot report to the API server, or the new pod never started.
verify: >-
  On that node run `ls -la /etc/kubernetes/manifests`, `crictl ps -a` and `journalctl -u kubelet --since -15min`.
fix: >-
  Move any copies out of the manifests folder, or mend what the log of the kubelet or of the new container shows. Then
  run the upgrade again.
references:
  - https://github.com/christensenjairus/ClusterCreator/issues/54
  - https://github.com/kubernetes/kubeadm/issues/2823
samples:
  fires:
    - component: kubeadm
      log: |
        [upgrade/apply] FATAL: static Pod hash for component kube-scheduler on Node cp-1 did not change after 5m0s: timed out waiting for the condition
  quiet:
    - component: kubeadm
      log: |
        Static pod: kube-scheduler-cp-1 hash: 0a1b2c3d4e5f60718293a4b5c6d7e8f9
