title: Nothing answers on the socket of the container runtime on {node}
role: symptom
area: runtime
per: node
when:
  any:
    - log:
        component: [kubelet, kubeadm]
        contains: dial unix
        matches: 'dial unix:? \S*(containerd|crio|cri-dockerd)\.sock: connect: (no such file|connection refused)'
        excludes: 'container factory|CRI-O api service'
    - log:
        component: kubelet
        contains: Cannot connect to the Docker daemon
        excludes: 'container factory|Unable to connect to Docker'
lasting: 1m
asserts: runtime.down
explains:
  - condition: unit.failing
    scope: node
    within: 2m
    because: A kubelet that cannot reach its runtime at start exits.
explanation: >-
  The kubelet runs every container through the runtime's socket. The runtime is stopped or keeps exiting, or
  the kubelet is pointed at a socket that it does not use. Containers that were running carry on, but nothing
  is started, stopped or probed.
verify: >-
  On {node}, run `systemctl status containerd crio docker`, and compare the socket in the message with `ss -lx
  | grep -E 'containerd|crio|docker'`.
fix: >-
  Fix what the runtime's log complains of and run `systemctl enable --now containerd` (or `crio`). If it runs
  on another socket, correct `containerRuntimeEndpoint` for the kubelet.
collect: >-
  The runtime's log from {node}, with `journalctl --no-pager -u containerd -u crio -u docker`.
references:
  - https://github.com/kubernetes/kubernetes/issues/110383
  - https://github.com/bottlerocket-os/bottlerocket/issues/2512
samples:
  fires:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 run.go:72] "command failed" err="failed to run Kubelet: validate service connection: validate CRI v1 runtime API for endpoint \"unix:///run/containerd/containerd.sock\": rpc error: code = Unavailable desc = connection error: desc = \"transport: Error while dialing: dial unix /run/containerd/containerd.sock: connect: no such file or directory\""
    - note: Kubernetes 1.18
      component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] GenericPLEG: Unable to retrieve pods: rpc error: code = Unknown desc = Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
        E0312 10:05:40.204518    1412 kubelet.go:1400] GenericPLEG: Unable to retrieve pods: rpc error: code = Unknown desc = Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
  quiet:
    - component: kubelet
      log: |
        I0312 10:05:00.204518    1412 kubelet.go:1400] Registration of the crio container factory failed: dial unix /var/run/crio/crio.sock: connect: no such file or directory
