title: An installation, upgrade or rollout did not finish
role: symptom
area: operator
when:
  any:
    - log: { contains: [did not validate, Validation Failed], matches: '[Cc]luster did not validate|^Validation Failed$' }
    - log: { contains: error execution phase, excludes: phase preflight }
    - log: { contains: upgrade/apply, matches: 'FATAL: (?:couldn.t|fatal error)' }
    - log: { contains: ["couldn't initialize a Kubernetes cluster", failed to initialize the cluster] }
    - log: { contains: Bootstrap failed to complete }
    - log: { contains: [exceeded its progress deadline, has timed out progressing] }
    - object:
        kind: ClusterVersion
        where:
          - { field: "status.conditions[type=Failing].status", is: "True" }
persists: true
harmful: true
confidence: possible
asserts: rollout.stalled
explanation: The tool waited for nodes or pods to become ready, and gave up. It says what it waited for, not why.
collect: >-
  On the machine that it waited for, collect `journalctl -u kubelet --no-pager` and `crictl ps -a`, and the log of each
  container that has exited.
references:
  - https://github.com/kubernetes/kops/issues/6292
  - https://github.com/kubernetes/kubeadm/issues/2370
  - https://github.com/okd-project/okd/issues/1208
  - https://github.com/nebari-dev/nebari/issues/707
samples:
  fires:
    - component: kops
      log: |
        I0312 10:00:10.000000    4410 instancegroups.go:273] Cluster did not pass validation, will try again in "30s" until duration "5m0s" expires.
        error validating cluster after removing a node: cluster did not validate within a duration of "5m0s"
    - component: kubeadm
      log: |
        error execution phase wait-control-plane: couldn't initialize a Kubernetes cluster
  quiet:
    - component: kops
      log: |
        I0312 10:00:10.000000    4410 instancegroups.go:276] Cluster validated.
