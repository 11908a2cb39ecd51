title: "{user} is no longer allowed to {verb} {resource}"
role: cause
area: rbac
per: [user]
when:
  log:
    contains: "is forbidden: User"
    matches: 'User \\*"(?P<user>system:(?:kube-scheduler|kube-controller-manager|kube-proxy|serviceaccount:kube-system:[a-z-]+-controller))\\*" cannot (?P<verb>create|update|patch|delete) (?:resource \\*")?(?P<resource>[a-z./]+)'
    excludes: 'cannot \w+ (?:resource \\*")?(?:events|tokenreviews|subjectaccessreviews|leases|endpoints|configmaps)\b|RBAC: .* not found'
atLeast: 2
lasting: 2m
harmful: true
asserts: rbac.forbidden
explains:
  - condition: pod.pending
    scope: cluster
    within: 5m
    because: A scheduler that may not bind pods leaves every new pod Pending.
  - condition: pod.not-created
    scope: cluster
    within: 5m
    because: A controller that may not write cannot create the pods that are asked for.
  - condition: rollout.stalled
    scope: cluster
    within: 5m
    because: A rollout waits for pods that are never created or placed.
explanation: >-
  The component runs and holds its lease, but the API server refuses the writes that are its job. Its built-in
  ClusterRole or ClusterRoleBinding was deleted or edited, or its kubeconfig names another user.
verify: >-
  Compare `kubectl auth can-i --list --as={user}` with a healthy cluster, and look for its binding with `kubectl get
  clusterrolebinding -o wide | grep system:kube-`.
fix: >-
  Restart one kube-apiserver: at start it recreates the default roles and bindings, except those annotated
  `rbac.authorization.kubernetes.io/autoupdate: "false"`. With a single API server that is a short outage. Then find
  who deleted the binding in the audit log.
references:
  - https://github.com/kubernetes/kubernetes/issues/119967
samples:
  fires:
    - note: Kubernetes 1.29
      component: kube-scheduler
      log: |
        E0312 10:00:05.204518       1 schedule_one.go:1004] "Error scheduling pod; retrying" err="running Bind plugin \"DefaultBinder\": pods \"ledger-0\" is forbidden: User \"system:kube-scheduler\" cannot create resource \"pods/binding\" in API group \"\" in the namespace \"billing\"" pod="billing/ledger-0"
        E0312 10:01:40.204518       1 schedule_one.go:1004] "Error scheduling pod; retrying" err="running Bind plugin \"DefaultBinder\": pods \"ledger-0\" is forbidden: User \"system:kube-scheduler\" cannot create resource \"pods/binding\" in API group \"\" in the namespace \"billing\"" pod="billing/ledger-0"
        E0312 10:03:15.204518       1 schedule_one.go:1004] "Error scheduling pod; retrying" err="running Bind plugin \"DefaultBinder\": pods \"ledger-0\" is forbidden: User \"system:kube-scheduler\" cannot create resource \"pods/binding\" in API group \"\" in the namespace \"billing\"" pod="billing/ledger-0"
        E0312 10:04:50.204518       1 schedule_one.go:1004] "Error scheduling pod; retrying" err="running Bind plugin \"DefaultBinder\": pods \"ledger-0\" is forbidden: User \"system:kube-scheduler\" cannot create resource \"pods/binding\" in API group \"\" in the namespace \"billing\"" pod="billing/ledger-0"
    - note: Kubernetes 1.11
      component: kube-controller-manager
      log: |
        E0312 10:00:05.204518       1 replica_set.go:450] Sync "billing/ledger-6c9d7b5f48" failed with pods is forbidden: User "system:serviceaccount:kube-system:replicaset-controller" cannot create pods in the namespace "billing"
        E0312 10:01:40.204518       1 replica_set.go:450] Sync "billing/ledger-6c9d7b5f48" failed with pods is forbidden: User "system:serviceaccount:kube-system:replicaset-controller" cannot create pods in the namespace "billing"
        E0312 10:03:15.204518       1 replica_set.go:450] Sync "billing/ledger-6c9d7b5f48" failed with pods is forbidden: User "system:serviceaccount:kube-system:replicaset-controller" cannot create pods in the namespace "billing"
        E0312 10:04:50.204518       1 replica_set.go:450] Sync "billing/ledger-6c9d7b5f48" failed with pods is forbidden: User "system:serviceaccount:kube-system:replicaset-controller" cannot create pods in the namespace "billing"
  quiet:
    - component: kube-scheduler
      log: |
        E0312 10:00:05.204518       1 event.go:260] Server rejected event: events is forbidden: User "system:kube-scheduler" cannot create resource "events" in API group "" in the namespace "default"
        E0312 10:01:40.204518       1 event.go:260] Server rejected event: events is forbidden: User "system:kube-scheduler" cannot create resource "events" in API group "" in the namespace "default"
        E0312 10:03:15.204518       1 event.go:260] Server rejected event: events is forbidden: User "system:kube-scheduler" cannot create resource "events" in API group "" in the namespace "default"
        E0312 10:04:50.204518       1 event.go:260] Server rejected event: events is forbidden: User "system:kube-scheduler" cannot create resource "events" in API group "" in the namespace "default"
