title: A client uses an API version that a later release removes
role: harmless
when:
  log:
    contains: is deprecated in
    matches: 'is deprecated in v1\.\d+\+'
explanation: >-
  The request succeeded, and the API server added a warning. It matters before upgrading to the release that it names,
  not now.
references:
  - https://github.com/kubernetes/minikube/issues/11960
samples:
  fires:
    - component: controller
      log: |
        W0312 10:00:00.204518       1 warnings.go:70] batch/v1beta1 CronJob is deprecated in v1.21+, unavailable in v1.25+; use batch/v1 CronJob
  quiet:
    - component: controller
      log: |
        E0312 10:00:00.204518       1 reflector.go:138] failed to list *v1beta1.CronJob: the server could not find the requested resource
