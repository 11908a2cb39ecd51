title: The controller manager on {node} cannot load its kubeconfig or keys
role: cause
area: controller-manager
component: kube-controller-manager
per: node
when:
  log:
    contains: [no such file or directory, permission denied, is a directory, no configuration has been provided, error loading config file]
    matches: '(?:open|stat|read) /\S+(?:\.conf|config|\.crt|\.key|\.pem): |no configuration has been provided|error loading config file'
    excludes: "/var/run/secrets/|file watch"
    writtenBy: kube-controller-manager
persists: true
clearedBy:
  any:
    - log: { contains: Serving securely on, component: kube-controller-manager }
    - object: { kind: Pod, name: "^kube-controller-manager-", where: [{ field: "status.conditions[type=Ready].status", is: "True" }] }
asserts: controller-manager.down
explanation: >-
  The kubeconfig, CA or signing key that a flag names is missing, empty or not mounted into the pod, so the controller
  manager exits at start.
verify: >-
  On {node}, run `ls -l /etc/kubernetes/controller-manager.conf /etc/kubernetes/pki`, and compare the flags with the
  volumeMounts in its manifest.
fix: >-
  Correct the path, or write the kubeconfig again with `kubeadm init phase kubeconfig controller-manager`. Copy a
  missing ca.key or sa.key from another control-plane node; do not make a new one.
references:
  - https://github.com/kubernetes/kubernetes/issues/34897
  - https://github.com/darshanime/devkube/issues/1
samples:
  fires:
    - component: kube-controller-manager
      log: |
        E0312 10:05:00.312300       1 run.go:74] "command failed" err="stat /etc/kubernetes/controller-manager.conf: no such file or directory"
    - component: kube-controller-manager
      log: |
        invalid configuration: no configuration has been provided
  quiet:
    - component: kube-controller-manager
      log: |
        W0312 10:05:00.085046       1 authentication.go:262] open /var/run/secrets/kubernetes.io/serviceaccount/ca.crt: no such file or directory
