title: The API server does not accept the credentials of {component}
role: symptom
area: certificates
per: component
when:
  log:
    contains: [Unauthorized, the server has asked for the client to provide credentials]
    matches: '(?:: |err=")Unauthorized\\?"?(?: |$)|\(Unauthorized\)|asked for the client to provide credentials'
    excludes: 401 Unauthorized|pull|registry
lasting: 15s
confidence: possible
asserts: auth.failing
explanation: >-
  The API server cannot tell who the client is: its certificate or token is expired, or was issued with a key that the
  server no longer trusts. Roles play no part in this.
collect: >-
  The API server logs the reason as "Unable to authenticate the request": `crictl logs $(crictl ps -a -q --name
  '^kube-apiserver' | head -1)` on each control-plane node.
references:
  - https://github.com/canonical/microk8s/issues/1626
  - https://github.com/kubernetes/minikube/issues/4481
samples:
  fires:
    - component: kubelet
      log: |
        E0312 10:00:10.000000     901 reflector.go:125] Failed to list *v1.Service: Unauthorized
  quiet:
    - component: kubelet
      log: |
        E0312 10:00:10.000000     901 remote_image.go:180] "PullImage from image service failed" err="unexpected status: 401 Unauthorized"
