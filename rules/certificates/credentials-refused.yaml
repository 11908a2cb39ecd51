title: The API server does not accept the credentials of {component}
role: symptom
area: certificates
per: [component, node]
when:
  log:
    contains: [Unauthorized, the server has asked for the client to provide credentials]
    matches: '(?:: |err=\W+)Unauthorized(?:\\*"|$|,)|asked for the client to provide credentials'
    excludes: "(?i)pull|registry|image"
    writtenBy: [kubelet, kube-controller-manager, kube-scheduler, kube-proxy]
atLeast: 3
lasting: 30s
asserts: auth.failing
explains:
  - condition: lease.lost
    scope: pod
    because: Its requests for the lease are refused.
explanation: >-
  The API server answers 401, so it does not recognise the certificate or token at all. That is not a missing
  permission, which would be 403. Only the API server's log says why.
verify: >-
  Search the API server's log for "Unable to authenticate the request", and check the dates and issuer of the
  certificate in this component's kubeconfig.
fix: >-
  Issue the component a new kubeconfig from the cluster's present CA, and restart it.
collect: >-
  The API server's log from each control-plane node: `crictl logs $(crictl ps -a -q --name '^kube-apiserver' | head
  -1)`.
references:
  - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/354
  - https://github.com/rancher/rancher/issues/14816
samples:
  fires:
    - component: kube-scheduler
      log: |
        E0312 10:05:00.932630       1 leaderelection.go:332] error retrieving resource lock kube-system/kube-scheduler: Unauthorized
        E0312 10:05:20.932630       1 leaderelection.go:332] error retrieving resource lock kube-system/kube-scheduler: Unauthorized
        E0312 10:05:40.932630       1 leaderelection.go:332] error retrieving resource lock kube-system/kube-scheduler: Unauthorized
  quiet:
    - component: kubelet
      log: |
        E0312 10:05:00.431789       1 remote_image.go:180] PullImage from image service failed: 401 Unauthorized
        E0312 10:05:20.431789       1 remote_image.go:180] PullImage from image service failed: 401 Unauthorized
        E0312 10:05:40.431789       1 remote_image.go:180] PullImage from image service failed: 401 Unauthorized
