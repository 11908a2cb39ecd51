title: A service account was refused for a few seconds
role: harmless
when:
  log:
    contains: "is forbidden: User"
    matches: 'User \\*"system:serviceaccount:[a-z0-9:.-]+\\*" cannot (?:list|watch|get|create (?:resource \\*")?(?:events|tokenreviews|subjectaccessreviews))'
briefly: 15s
explanation: >-
  An API server had just started and not yet loaded the roles, or the pod started a moment before its binding was
  created. The client retried, and the refusals stopped.
references:
  - https://github.com/kubernetes/kubernetes/issues/125762
samples:
  fires:
    - component: controller
      log: |
        E0312 10:00:01.204518       1 reflector.go:140] Failed to watch *v1.Secret: failed to list *v1.Secret: secrets is forbidden: User "system:serviceaccount:edge:gateway" cannot list resource "secrets" in API group "" at the cluster scope
        E0312 10:00:03.204518       1 reflector.go:140] Failed to watch *v1.Secret: failed to list *v1.Secret: secrets is forbidden: User "system:serviceaccount:edge:gateway" cannot list resource "secrets" in API group "" at the cluster scope
        I0312 10:20:00.204518       1 main.go:50] Periodic resync finished
  quiet:
    - note: it backs off until it is killed
      component: controller
      log: |
        E0312 10:00:01.204518       1 reflector.go:140] Failed to watch *v1.Secret: failed to list *v1.Secret: secrets is forbidden: User "system:serviceaccount:edge:gateway" cannot list resource "secrets" in API group "" at the cluster scope
        E0312 10:00:03.204518       1 reflector.go:140] Failed to watch *v1.Secret: failed to list *v1.Secret: secrets is forbidden: User "system:serviceaccount:edge:gateway" cannot list resource "secrets" in API group "" at the cluster scope
        E0312 10:00:07.204518       1 reflector.go:140] Failed to watch *v1.Secret: failed to list *v1.Secret: secrets is forbidden: User "system:serviceaccount:edge:gateway" cannot list resource "secrets" in API group "" at the cluster scope
        E0312 10:00:15.204518       1 reflector.go:140] Failed to watch *v1.Secret: failed to list *v1.Secret: secrets is forbidden: User "system:serviceaccount:edge:gateway" cannot list resource "secrets" in API group "" at the cluster scope
        E0312 10:00:31.204518       1 reflector.go:140] Failed to watch *v1.Secret: failed to list *v1.Secret: secrets is forbidden: User "system:serviceaccount:edge:gateway" cannot list resource "secrets" in API group "" at the cluster scope
        I0312 10:01:00.204518       1 main.go:50] Received SIGTERM
