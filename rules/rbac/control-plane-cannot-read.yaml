title: "{user} keeps being refused access to {resource}"
role: cause
area: rbac
per: [user]
when:
  any:
    - log:
        contains: "is forbidden: User"
        matches: 'User \\*"(?P<user>system:(?:kube-scheduler|kube-controller-manager|kube-proxy))\\*" cannot (?:list|watch|get|update) (?:resource \\*")?(?P<resource>[a-z./]+)'
    - log:
        contains: "is forbidden: User"
        matches: 'User \\*"(?P<user>system:anonymous)\\*" cannot (?:list|get) (?:resource \\*")?(?P<resource>replicasets|statefulsets|persistentvolumes|poddisruptionbudgets)\b'
atLeast: 3
spanning: 20s
lasting: 2m
clearedBy:
  log:
    contains: [successfully acquired lease, Successfully acquired lease]
    component: kube-scheduler
confidence: likely
asserts: rbac.forbidden
explains:
  - condition: pod.pending
    scope: cluster
    within: 5m
    because: The scheduler places nothing until it has listed every kind that it watches.
  - condition: lease.failing
    scope: pod
    within: 5m
    because: Reading or renewing the lease is among the requests that are refused.
  - condition: rollout.stalled
    scope: cluster
    within: 5m
    because: A rollout waits for a component that never finishes starting.
explanation: >-
  A few seconds of refusals are normal while an API server starts, but these went on. Either the default role was
  changed, or the component is newer than the API server and asks for a kind that the older default role does not
  grant. system:anonymous means that its kubeconfig has no client certificate.
verify: >-
  Run `kubectl auth can-i list {resource} --as={user}`, and compare the component's image tag with the server in
  `kubectl version`.
fix: >-
  Bring the API servers to the component's version or newer; they add the missing rules to the default roles at start.
  If the role was edited, remove its `rbac.authorization.kubernetes.io/autoupdate: "false"` annotation and restart one
  API server.
references:
  - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/585
  - https://github.com/kubernetes/minikube/issues/7056
  - https://github.com/jupyterhub/zero-to-jupyterhub-k8s/issues/1773
samples:
  fires:
    - component: kube-scheduler
      log: |
        E0312 10:00:05.204518       1 reflector.go:153] k8s.io/client-go/informers/factory.go:135: Failed to list *v1.CSINode: csinodes.storage.k8s.io is forbidden: User "system:kube-scheduler" cannot list resource "csinodes" in API group "storage.k8s.io" at the cluster scope
        E0312 10:01:40.204518       1 reflector.go:153] k8s.io/client-go/informers/factory.go:135: Failed to list *v1.CSINode: csinodes.storage.k8s.io is forbidden: User "system:kube-scheduler" cannot list resource "csinodes" in API group "storage.k8s.io" at the cluster scope
        E0312 10:03:15.204518       1 reflector.go:153] k8s.io/client-go/informers/factory.go:135: Failed to list *v1.CSINode: csinodes.storage.k8s.io is forbidden: User "system:kube-scheduler" cannot list resource "csinodes" in API group "storage.k8s.io" at the cluster scope
        E0312 10:04:50.204518       1 reflector.go:153] k8s.io/client-go/informers/factory.go:135: Failed to list *v1.CSINode: csinodes.storage.k8s.io is forbidden: User "system:kube-scheduler" cannot list resource "csinodes" in API group "storage.k8s.io" at the cluster scope
    - note: a kubeconfig without a certificate
      component: kube-scheduler
      log: |
        E0312 10:00:06.204518       1 reflector.go:125] Failed to list *v1.ReplicaSet: replicasets.apps is forbidden: User "system:anonymous" cannot list resource "replicasets" in API group "apps" at the cluster scope
        E0312 10:01:41.204518       1 reflector.go:125] Failed to list *v1.ReplicaSet: replicasets.apps is forbidden: User "system:anonymous" cannot list resource "replicasets" in API group "apps" at the cluster scope
        E0312 10:03:16.204518       1 reflector.go:125] Failed to list *v1.ReplicaSet: replicasets.apps is forbidden: User "system:anonymous" cannot list resource "replicasets" in API group "apps" at the cluster scope
    - note: still going when the log ends
      component: kube-controller-manager
      log: |
        E0312 10:00:05.204518       1 leaderelection.go:436] error retrieving resource lock kube-system/kube-controller-manager: leases.coordination.k8s.io "kube-controller-manager" is forbidden: User "system:kube-controller-manager" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "kube-system"
        E0312 10:00:15.204518       1 leaderelection.go:436] error retrieving resource lock kube-system/kube-controller-manager: leases.coordination.k8s.io "kube-controller-manager" is forbidden: User "system:kube-controller-manager" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "kube-system"
        E0312 10:00:25.204518       1 leaderelection.go:436] error retrieving resource lock kube-system/kube-controller-manager: leases.coordination.k8s.io "kube-controller-manager" is forbidden: User "system:kube-controller-manager" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "kube-system"
        E0312 10:00:35.204518       1 leaderelection.go:436] error retrieving resource lock kube-system/kube-controller-manager: leases.coordination.k8s.io "kube-controller-manager" is forbidden: User "system:kube-controller-manager" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "kube-system"
  quiet:
    - note: a burst while the API server starts
      component: kube-scheduler
      log: |
        E0312 10:00:01.204518       1 reflector.go:153] k8s.io/client-go/informers/factory.go:135: Failed to list *v1.Pod: pods is forbidden: User "system:kube-scheduler" cannot list resource "pods" in API group "" at the cluster scope
        E0312 10:00:02.204518       1 reflector.go:153] k8s.io/client-go/informers/factory.go:135: Failed to list *v1.Pod: pods is forbidden: User "system:kube-scheduler" cannot list resource "pods" in API group "" at the cluster scope
        E0312 10:00:03.204518       1 reflector.go:153] k8s.io/client-go/informers/factory.go:135: Failed to list *v1.Pod: pods is forbidden: User "system:kube-scheduler" cannot list resource "pods" in API group "" at the cluster scope
