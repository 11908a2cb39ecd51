title: Requests were forbidden for a moment while an API server started
role: harmless
when:
  log:
    contains: "is forbidden: User"
    matches: 'User \\*"system:(?:kube-scheduler|kube-controller-manager|kube-proxy)\\*" cannot (?:list|watch|get|create (?:resource \\*")?(?:events|tokenreviews|subjectaccessreviews))'
briefly: 1m
explanation: >-
  An API server accepts connections a few seconds before it has loaded the roles and bindings, and refuses even
  built-in users until then. The clients retry, and these refusals stopped.
references:
  - https://github.com/kubernetes/minikube/issues/7056
  - https://github.com/kubernetes/kubernetes/issues/125762
samples:
  fires:
    - component: kube-scheduler
      log: |
        E0312 10:00:01.204518       1 reflector.go:147] Failed to watch *v1.Node: failed to list *v1.Node: nodes is forbidden: User "system:kube-scheduler" cannot list resource "nodes" in API group "" at the cluster scope
        I0312 10:00:04.204518       1 leaderelection.go:260] successfully acquired lease kube-system/kube-scheduler
        I0312 10:09:00.204518       1 schedule_one.go:302] "Successfully bound pod to node" pod="billing/ledger-0" node="node-a"
  quiet:
    - note: it does not stop
      component: kube-scheduler
      log: |
        E0312 10:00:05.204518       1 reflector.go:147] Failed to watch *v1.Node: failed to list *v1.Node: nodes is forbidden: User "system:kube-scheduler" cannot list resource "nodes" in API group "" at the cluster scope
        E0312 10:01:40.204518       1 reflector.go:147] Failed to watch *v1.Node: failed to list *v1.Node: nodes is forbidden: User "system:kube-scheduler" cannot list resource "nodes" in API group "" at the cluster scope
        E0312 10:03:15.204518       1 reflector.go:147] Failed to watch *v1.Node: failed to list *v1.Node: nodes is forbidden: User "system:kube-scheduler" cannot list resource "nodes" in API group "" at the cluster scope
        E0312 10:04:50.204518       1 reflector.go:147] Failed to watch *v1.Node: failed to list *v1.Node: nodes is forbidden: User "system:kube-scheduler" cannot list resource "nodes" in API group "" at the cluster scope
