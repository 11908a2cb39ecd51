title: A client paced its own API requests
role: harmless
when:
  log:
    contains: [due to client-side throttling, Throttling request took]
    matches: '(?:Waited for|request took) (?:[\d.]+ms|\d(?:\.\d+)?s)'
explanation: >-
  The client held a request back for a few seconds to stay under its own rate limit, typically while discovering API
  groups. The API server was not slow, and refused nothing.
references:
  - https://github.com/metal3-io/metal3-dev-env/issues/957
  - https://github.com/kubernetes/minikube/issues/9027
samples:
  fires:
    - component: controller
      log: |
        I0312 10:00:00.204518       1 request.go:697] Waited for 1.04s due to client-side throttling, not priority and fairness, request: GET:https://10.96.0.1:443/apis/batch/v1
    - component: controller
      log: |
        I0312 10:00:00.204518       1 request.go:621] Throttling request took 1.04s, request: GET:https://10.96.0.1:443/apis/batch/v1
  quiet:
    - component: controller
      log: |
        I0312 10:00:00.204518       1 request.go:697] Waited for 2m14.5s due to client-side throttling, not priority and fairness, request: GET:https://10.96.0.1:443/api/v1/pods
