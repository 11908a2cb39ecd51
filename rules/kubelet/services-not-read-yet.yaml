title: The kubelet had not yet read the list of Services
role: harmless
when:
  log:
    contains: services have not yet been read at least once
briefly: 1m
explanation: >-
  Just after its start the kubelet cannot fill in the Service variables of a container. It tries again a few seconds
  later.
references:
  - https://github.com/k0sproject/k0s/issues/6071
samples:
  fires:
    - log: |
        E0312 10:05:00.204518    1412 kuberuntime_manager.go:1274] "Unhandled Error" err="container start failed: CreateContainerConfigError: services have not yet been read at least once, cannot construct envvars"
        I0312 10:15:00.204518    1412 kubelet.go:2400] "SyncLoop (probe)" status="ready"
  quiet:
    - note: it goes on
      component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kuberuntime_manager.go:1274] "Unhandled Error" err="container start failed: CreateContainerConfigError: services have not yet been read at least once, cannot construct envvars"
        E0312 10:06:10.204518    1412 kuberuntime_manager.go:1274] "Unhandled Error" err="container start failed: CreateContainerConfigError: services have not yet been read at least once, cannot construct envvars"
        E0312 10:07:20.204518    1412 kuberuntime_manager.go:1274] "Unhandled Error" err="container start failed: CreateContainerConfigError: services have not yet been read at least once, cannot construct envvars"
        E0312 10:08:30.204518    1412 kuberuntime_manager.go:1274] "Unhandled Error" err="container start failed: CreateContainerConfigError: services have not yet been read at least once, cannot construct envvars"
        E0312 10:09:40.204518    1412 kuberuntime_manager.go:1274] "Unhandled Error" err="container start failed: CreateContainerConfigError: services have not yet been read at least once, cannot construct envvars"
