title: A program uses its service account to reach the API
role: harmless
when:
  log:
    contains: Using the inClusterConfig
    matches: 'Neither --kubeconfig nor --master'
explanation: >-
  The Kubernetes client library prints "This might not work" whenever it is given no kubeconfig, which is the normal
  way to run inside a pod.
references:
  - https://github.com/cert-manager/cert-manager/issues/7251
samples:
  fires:
    - component: controller
      log: |
        W0312 10:00:00.204518       1 client_config.go:618] Neither --kubeconfig nor --master was specified.  Using the inClusterConfig.  This might not work.
  quiet:
    - component: controller
      log: |
        F0312 10:00:00.204518       1 main.go:40] unable to load in-cluster configuration, KUBERNETES_SERVICE_HOST and KUBERNETES_SERVICE_PORT must be defined
