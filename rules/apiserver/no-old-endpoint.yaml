title: The API server found no earlier endpoint of its own to remove
role: harmless
when:
  log:
    contains: [Unable to remove old endpoints from kubernetes service, Found stale data]
    matches: "key not found|no (?:master|API server) IP|removed previous endpoints"
explanation: >-
  At start the API server withdraws its address from the kubernetes Service until it is ready. After a clean stop, or
  on a new cluster, there is nothing to withdraw.
references:
  - https://github.com/kubernetes/kubernetes/issues/82937
  - https://github.com/kubernetes/kubernetes/issues/76146
samples:
  fires:
    - component: kube-apiserver
      log: |
        E0312 10:05:00.067778       1 controller.go:152] Unable to remove old endpoints from kubernetes service: StorageError: key not found, Code: 1, Key: /registry/masterleases/192.0.2.11
  quiet:
    - component: kube-apiserver
      log: |
        E0312 10:05:00.058159       1 controller.go:152] Unable to remove old endpoints from kubernetes service: etcdserver: request timed out
