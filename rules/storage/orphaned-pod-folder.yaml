title: The kubelet cannot remove the folder of a pod that is long gone
role: harmless
when:
  log:
    contains: [Orphaned pod, orphaned pod]
    matches: 'found, but (?:volume (?:sub)?paths are still present on disk|failed to rmdir\(\) .*directory not empty)'
explanation: >-
  A file was left in the pod's volume folder, usually by a hard reboot. The kubelet will not delete what might be data,
  and says so every two seconds. Running pods are not affected. Check with `findmnt` that nothing is mounted there
  before removing it.
references:
  - https://github.com/kubernetes/kubernetes/issues/60987
  - https://github.com/kubernetes/kubernetes/issues/113987
samples:
  fires:
    - component: kubelet
      log: |
        E0312 10:00:05.204518       1 kubelet_volumes.go:245] "There were many similar errors. Turn up verbosity to see them." err="orphaned pod \"7c1e\" found, but failed to rmdir() volume at path /var/lib/kubelet/pods/7c1e/volumes/kubernetes.io~csi/pvc-51d0c7a2: directory not empty" numErrs=1
    - note: Kubernetes 1.13
      component: kubelet
      log: |
        E0312 10:00:05.204518       1 kubelet_volumes.go:154] Orphaned pod "7c1e" found, but volume paths are still present on disk : There were a total of 1 errors similar to this.
  quiet:
    - component: kubelet
      log: |
        E0312 10:00:05.204518       1 kubelet_volumes.go:154] Orphaned pod "7c1e" found, but error stale NFS file handle occurred during reading volume dir from disk
