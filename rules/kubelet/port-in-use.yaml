title: Another process on {node} holds the kubelet's port
role: cause
area: kubelet
component: kubelet
per: node
when:
  log:
    component: kubelet
    contains: address already in use
    matches: 'listen tcp \S*:102(48|50|55): bind'
    excludes: 'failed to create listener'
lasting: 30s
harmful: true
asserts: kubelet.down
explains:
  - condition: unit.failing
    scope: node
    within: 2m
    because: The kubelet exits at every start, and systemd keeps restarting it.
explanation: >-
  The kubelet listens on ports 10250 and 10248, and exits if it cannot. The holder is usually a second
  kubelet: one started by hand, or that of k3s or MicroK8s left on the machine.
verify: >-
  On {node}, `ss -ltnp 'sport = :10250 or sport = :10248'` names the process.
fix: >-
  Stop and disable that process's service, then run `systemctl restart kubelet`.
references:
  - https://github.com/kubernetes/kubernetes/issues/112364
  - https://github.com/kubernetes/minikube/issues/4500
samples:
  fires:
    - note: Kubernetes 1.14
      component: kubelet
      log: |
        F0312 10:05:00.204518    1412 server.go:266] listen tcp 0.0.0.0:10250: bind: address already in use
    - note: Kubernetes 1.23
      component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "Failed to listen and serve" err="listen tcp 0.0.0.0:10250: bind: address already in use"
  quiet:
    - component: kube-scheduler
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] failed to listen on 127.0.0.1:10259: listen tcp 127.0.0.1:10259: bind: address already in use
