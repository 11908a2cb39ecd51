title: The scheduler on {node} cannot use its configuration file
role: cause
area: scheduler
component: kube-scheduler
per: node
when:
  any:
    - log: { contains: KubeSchedulerConfiguration, matches: 'no kind \W+KubeSchedulerConfiguration\W+ is registered', component: kube-scheduler }
    - log:
        contains: [strict decoding error, initializing profiles, "couldn't create scheduler", error converting YAML to JSON]
        writtenBy: kube-scheduler
persists: true
clearedBy:
  any:
    - log: { contains: Serving securely on, component: kube-scheduler }
    - object: { kind: Pod, name: "^kube-scheduler-", where: [{ field: "status.conditions[type=Ready].status", is: "True" }] }
harmful: true
asserts: scheduler.down
explanation: >-
  The file behind --config has an apiVersion, a field or a plugin that this scheduler does not know, so it exits at
  start. v1beta1 went in 1.23, v1beta2 in 1.28 and v1beta3 in 1.29; v1 needs 1.25.
verify: >-
  On {node}, compare the file's apiVersion and plugins with `kube-scheduler --version`.
fix: >-
  Rewrite the file for this version. To get pods scheduled meanwhile, remove --config and pass --kubeconfig, which
  drops your custom profiles.
references:
  - https://github.com/kubernetes/kubernetes/issues/101222
  - https://github.com/kubernetes-sigs/scheduler-plugins/issues/296
samples:
  fires:
    - component: kube-scheduler
      log: |
        E0312 10:05:00.087798       1 run.go:74] "command failed" err="no kind \"KubeSchedulerConfiguration\" is registered for version \"kubescheduler.config.k8s.io/v1beta2\" in scheme \"pkg/scheduler/apis/config/scheme/scheme.go:30\""
  quiet:
    - component: kube-scheduler
      log: |
        I0312 10:05:00.970149       1 configfile.go:59] "KubeSchedulerConfiguration v1beta3 is deprecated in v1.26, will be removed in v1.29"
