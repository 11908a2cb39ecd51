title: Controllers cannot create their pods
role: symptom
area: admission
when:
  any:
    - event: { reason: FailedCreate }
    - log: { contains: FailedCreate, matches: Error creating }
    - log:
        contains: failed with
        matches: 'replica_set\.go:\d+\] .*sync \\?"[\w./-]+\\?" failed with'
        excludes: the object has been modified|being terminated|Precondition failed|not found$
lasting: 1m
confidence: likely
asserts: pod.not-created
explanation: The API server refuses the pods that a controller tries to create, so they never appear in a list of pods.
collect: The message says who refused. See them all with `kubectl get events -A --field-selector reason=FailedCreate`.
references:
  - https://github.com/kubernetes/minikube/issues/6686
samples:
  fires:
    - component: kube-controller-manager
      log: |
        E0312 10:00:10.000000       1 replica_set.go:534] sync "billing/ledger-7c9d5b6f48" failed with pods "ledger-7c9d5b6f48-" is forbidden: not allowed
  quiet:
    - component: kube-controller-manager
      log: |
        E0312 10:00:10.000000       1 replica_set.go:534] sync "billing/ledger-7c9d5b6f48" failed with Operation cannot be fulfilled on replicasets.apps "ledger-7c9d5b6f48": the object has been modified; please apply your changes to the latest version and try again
