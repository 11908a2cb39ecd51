title: vm.max_map_count on the node is too low for {pod}
role: cause
area: kernel
per: pod
when:
  log:
    contains: vm.max_map_count
    matches: is too low, increase to
    excludes: '\bWARN\b'
harmful: true
asserts: sysctl.too-low
explains:
  - condition: container.crashing
    scope: pod
    because: It refuses to start with that setting.
explanation: >-
  Elasticsearch and OpenSearch check this setting of the host at their start. A value set by hand is lost at a reboot,
  and is missing on new nodes.
verify: >-
  On the pod's node run `sysctl vm.max_map_count`.
fix: >-
  Put the value that the message asks for in /etc/sysctl.d on every node that may run the pod, and run `sysctl
  --system`.
references:
  - https://github.com/elastic/cloud-on-k8s/issues/2853
  - https://github.com/helm/charts/issues/2677
samples:
  fires:
    - pod: search-0
      log: |
        [1]: max virtual memory areas vm.max_map_count [65530] is too low, increase to at least [262144]
  quiet:
    - pod: search-0
      log: |
        vm.max_map_count = 262144
