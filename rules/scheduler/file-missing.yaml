title: The scheduler on {node} cannot load its kubeconfig or configuration
role: cause
area: scheduler
component: kube-scheduler
per: node
when:
  log:
    contains: [no such file or directory, permission denied, is a directory, no configuration has been provided, error loading config file]
    matches: '(?:open|stat|read) /\S+(?:\.conf|config|\.ya?ml|\.json|\.crt|\.key|\.pem): |no configuration has been provided|error loading config file'
    excludes: "/var/run/secrets/|file watch"
    writtenBy: kube-scheduler
persists: true
clearedBy:
  any:
    - log: { contains: Serving securely on, component: kube-scheduler }
    - object: { kind: Pod, name: "^kube-scheduler-", where: [{ field: "status.conditions[type=Ready].status", is: "True" }] }
asserts: scheduler.down
explanation: >-
  A file that a flag names is missing, empty or not mounted into the pod, so the scheduler exits at start. With
  --config, the kubeconfig has to be named inside that file, under clientConnection.
verify: >-
  On {node}, run `ls -l /etc/kubernetes/scheduler.conf`, and compare the flags with the volumeMounts in its manifest.
fix: >-
  Correct the path or add the mount, or write the kubeconfig again with `kubeadm init phase kubeconfig scheduler`.
references:
  - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/395
  - https://github.com/kubernetes/kubernetes/issues/34897
samples:
  fires:
    - component: kube-scheduler
      log: |
        E0312 10:05:00.659156       1 run.go:74] "command failed" err="open /etc/kubernetes/scheduler-profiles.yaml: no such file or directory"
  quiet:
    - component: kube-scheduler
      log: |
        W0312 10:05:00.633554       1 authentication.go:262] open /var/run/secrets/kubernetes.io/serviceaccount/ca.crt: no such file or directory
