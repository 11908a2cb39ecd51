title: The controller manager skipped its cloud controllers
role: harmless
when:
  log: { contains: [no cloud provider provided, no cloud provider specified, should not be run without a cloudprovider], component: kube-controller-manager }
explanation: >-
  Without a built-in cloud provider the controllers for load balancers, routes and cloud nodes have nothing to do, and
  say so at error level at every start. The others run.
references:
  - https://github.com/kubernetes/kubernetes/pull/27099
samples:
  fires:
    - component: kube-controller-manager
      log: |
        E0312 10:05:00.402648       1 core.go:89] Failed to start service controller: WARNING: no cloud provider provided, services of type LoadBalancer will fail
  quiet:
    - component: kube-controller-manager
      log: |
        F0312 10:05:00.449683       1 controllermanager.go:233] error building controller context: cloud provider could not be initialized
