title: A metrics adapter has no metrics to list yet
role: harmless
when:
  log:
    contains: Got empty response for
    matches: 'metrics\.k8s\.io'
explanation: >-
  The adapter, often KEDA, answered with an empty list, which some versions of kubectl and Helm print as an error. The
  command itself works. A newer client, or a first metric, ends the message.
references:
  - https://github.com/kubernetes/client-go/issues/1223
  - https://github.com/GoogleCloudPlatform/k8s-stackdriver/issues/523
samples:
  fires:
    - component: kubectl
      log: |
        E0312 10:05:00.204518    1412 memcache.go:255] couldn't get resource list for custom.metrics.k8s.io/v1beta1: Got empty response for: custom.metrics.k8s.io/v1beta1
  quiet:
    - component: kubectl
      log: |
        E0312 10:05:00.204518    1412 memcache.go:255] couldn't get resource list for metrics.k8s.io/v1beta1: the server is currently unable to handle the request
