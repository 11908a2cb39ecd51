title: The kubelet has no folder of static pods
role: harmless
when:
  log: { contains: "path does not exist, ignoring" }
explanation: >-
  Workers run no static pods, so the manifests folder is often absent. The kubelet looks for it again every
  second and logs an error each time.
references:
  - https://github.com/kubernetes/kubernetes/blob/04bb4ce9d3382933c7542d1925ea4e3af66eb2a5/pkg/kubelet/config/file_linux.go
  - https://github.com/kubernetes-retired/kubernetes-anywhere/issues/500
samples:
  fires:
    - note: "Kubernetes 1.11"
      component: kubelet
      log: |
        E0312 10:05:00.204518    1412 file.go:76] Unable to read config path "/etc/kubernetes/manifests": path does not exist, ignoring
    - note: "Kubernetes 1.28"
      component: kubelet
      log: |
        E0312 10:05:00.204518    1412 file_linux.go:61] "Unable to read config path" err="path does not exist, ignoring" path="/etc/kubernetes/manifests"
  quiet:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 file_linux.go:61] "Unable to read config path" err="unable to create inotify: too many open files" path="/etc/kubernetes/manifests"
