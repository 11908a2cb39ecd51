title: The conversion webhook for {kind} does not answer
role: cause
area: admission
per: [kind]
when:
  log:
    contains: conversion webhook for
    matches: 'conversion webhook for \S+ Kind=(?P<kind>\w+) failed'
lasting: 3m
harmful: true
confidence: likely
asserts: webhook.failing
explains:
  - condition: pod.stuck-terminating
    scope: cluster
    within: 30m
    because: Garbage collection and namespace deletion stop at a kind that cannot be listed.
  - condition: rollout.stalled
    scope: cluster
    within: 5m
    because: An upgrade cannot read or write objects of this kind.
explanation: >-
  The API server needs this webhook to read objects of the kind in another version than the stored one. While it fails
  they cannot be listed, which also stalls the garbage collector, quota accounting and namespace deletion.
verify: >-
  Find the Service under `spec.conversion.webhook` in `kubectl get crd <name> -o yaml`, then run `kubectl -n
  <namespace> get endpoints,pods`.
fix: >-
  Restore the operator that serves the webhook, with the Service name and caBundle that the CRD expects. Warning:
  deleting the CRD instead deletes every object of that kind.
references:
  - https://github.com/cert-manager/cert-manager/issues/3445
samples:
  fires:
    - component: kube-apiserver
      log: |
        E0312 10:00:05.204518       1 cacher.go:476] cacher (queues.mq.example.org): unexpected ListAndWatch error: failed to list mq.example.org/v1alpha1, Kind=Queue: conversion webhook for mq.example.org/v1, Kind=Queue failed: Post "https://mq-webhook.mq.svc:443/convert?timeout=30s": service "mq-webhook" not found; reinitializing...
        E0312 10:01:40.204518       1 cacher.go:476] cacher (queues.mq.example.org): unexpected ListAndWatch error: failed to list mq.example.org/v1alpha1, Kind=Queue: conversion webhook for mq.example.org/v1, Kind=Queue failed: Post "https://mq-webhook.mq.svc:443/convert?timeout=30s": service "mq-webhook" not found; reinitializing...
        E0312 10:03:15.204518       1 cacher.go:476] cacher (queues.mq.example.org): unexpected ListAndWatch error: failed to list mq.example.org/v1alpha1, Kind=Queue: conversion webhook for mq.example.org/v1, Kind=Queue failed: Post "https://mq-webhook.mq.svc:443/convert?timeout=30s": service "mq-webhook" not found; reinitializing...
        E0312 10:04:50.204518       1 cacher.go:476] cacher (queues.mq.example.org): unexpected ListAndWatch error: failed to list mq.example.org/v1alpha1, Kind=Queue: conversion webhook for mq.example.org/v1, Kind=Queue failed: Post "https://mq-webhook.mq.svc:443/convert?timeout=30s": service "mq-webhook" not found; reinitializing...
  quiet:
    - component: operator
      log: |
        I0312 10:00:00.204518       1 main.go:88] Registering conversion webhook for mq.example.org/v1, Kind=Queue
