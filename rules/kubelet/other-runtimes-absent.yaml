title: The kubelet looked for container runtimes that are not installed
role: harmless
when:
  any:
    - log:
        contains: container factory failed
        matches: 'Registration of the (crio|docker|podman|mesos|rkt|containerd) container'
    - log: { contains: [unable to connect to Rkt api service, unable to connect to CRI-O api service] }
explanation: >-
  The kubelet's statistics collector tries every runtime that it knows. The ones that the node does not use
  fail to answer, at every start.
references:
  - https://github.com/kubernetes/kubernetes/issues/122632
  - https://github.com/kubernetes/kubernetes/issues/55386
samples:
  fires:
    - component: kubelet
      log: |
        I0312 10:05:00.204518    1412 kubelet.go:1400] Registration of the podman container factory failed: dial unix /var/run/podman/podman.sock: connect: no such file or directory
    - note: Kubernetes 1.11
      component: kubelet
      log: |
        W0312 10:05:00.204518    1412 kubelet.go:1400] unable to connect to Rkt api service: rkt: cannot tcp Dial rkt api service: dial tcp 127.0.0.1:15441: connect: connection refused
  quiet:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] Registration of the raw container factory failed: inotify_init: too many open files
