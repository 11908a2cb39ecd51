title: A component started without delegated authentication for its own port
role: harmless
when:
  log:
    contains:
      - failed to read in-cluster kubeconfig for delegated
      - No authentication-kubeconfig provided
      - No authorization-kubeconfig provided
      - Error looking up in-cluster authentication configuration
      - Continuing without authentication configuration
      - To require authentication configuration lookup to succeed
      - Unable to get configmap/extension-apiserver-authentication
      - Authorization is disabled
      - Authentication is disabled
    matches: '(?:authentication|authorization|requestheader_controller)\.go:\d+\]'
explanation: >-
  These warnings concern only who may read the component's own health and metrics port. A static pod has no service
  account token and often starts before the API server, so it prints them at every start and carries on.
references:
  - https://github.com/kubernetes/minikube/issues/6027
  - https://github.com/kubernetes/minikube/issues/7126
samples:
  fires:
    - component: kube-scheduler
      log: |
        W0312 10:00:01.204518       1 authentication.go:369] Continuing without authentication configuration. This may treat all requests as anonymous.
    - note: Kubernetes 1.16
      component: kube-scheduler
      log: |
        W0312 10:00:01.204518       1 authorization.go:47] Authorization is disabled
  quiet:
    - component: kube-scheduler
      log: |
        E0312 10:00:01.204518       1 run.go:74] "command failed" err="unable to load configmap based request-header-client-ca-file: Unauthorized"
