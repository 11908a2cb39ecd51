title: The scheduler waits for {resource}, which the API server does not serve
role: cause
area: scheduler
component: kube-scheduler
when:
  log:
    contains: the server could not find the requested resource
    matches: '[Ff]ailed to list \*(?P<resource>v\w+\.\w+)'
    writtenBy: kube-scheduler
atLeast: 3
lasting: 2m
harmful: true
asserts: scheduler.down
explanation: >-
  The scheduler places no pod until it has listed every kind that it watches. It is newer than the API server or far
  older, or a feature gate is on while its API group is off.
verify: >-
  Compare the images of kube-scheduler and kube-apiserver on each control-plane node, and look for the kind in
  `kubectl api-resources`.
fix: >-
  Finish the upgrade of every API server first, or run a scheduler of the API server's version. For a gated API,
  enable it with --runtime-config or turn the gate off.
references:
  - https://github.com/kubernetes/kubernetes/issues/102816
  - https://github.com/kubernetes-sigs/scheduler-plugins/issues/430
samples:
  fires:
    - component: kube-scheduler
      log: |
        W0312 10:05:00.857795       1 reflector.go:324] failed to list *v1.CSIStorageCapacity: the server could not find the requested resource
        W0312 10:06:10.857795       1 reflector.go:324] failed to list *v1.CSIStorageCapacity: the server could not find the requested resource
        W0312 10:07:20.857795       1 reflector.go:324] failed to list *v1.CSIStorageCapacity: the server could not find the requested resource
  quiet:
    - note: a deleted custom resource
      component: kube-controller-manager
      log: |
        W0312 10:05:00.869167       1 reflector.go:324] failed to list *v1.PartialObjectMetadata: the server could not find the requested resource
        W0312 10:06:10.869167       1 reflector.go:324] failed to list *v1.PartialObjectMetadata: the server could not find the requested resource
        W0312 10:07:20.869167       1 reflector.go:324] failed to list *v1.PartialObjectMetadata: the server could not find the requested resource
