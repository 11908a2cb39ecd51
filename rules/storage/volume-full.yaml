title: The data volume of {pod} is full
role: cause
area: storage
per: pod
when:
  log:
    contains: [No space left on device, no space left on device]
    matches: '(?:FATAL|PANIC|ERROR): +could not (?:write|extend|create)|opening storage failed|write to WAL|java\.io\.IOException|(?:write|open|mkdir) /(?:data|bitnami|prometheus|pgdata)\b'
    excludes: 'shared memory|inotify|/var/lib/(?:etcd|kubelet|containerd|docker|containers)'
unless:
  any:
    - object:
        kind: Node
        where:
          - field: status.conditions[type=DiskPressure].status
            is: "True"
    - log:
        contains: no space left on device
        matches: '/var/(?:lib/(?:containerd|containers|docker|rancher|etcd)|log)\b'
confidence: likely
asserts: container.crashing
explains:
  - condition: container.crashing
    scope: pod
    within: 10m
    because: It cannot work without writing to its volume.
  - condition: probe.failing
    scope: pod
    within: 10m
    because: It cannot work without writing to its volume.
explanation: >-
  The program cannot write its data. Kubernetes does not watch how full a PersistentVolume is, so nothing is evicted
  and no node reports pressure. If the folder is an emptyDir or a local path, it is the node's disk that is full.
verify: Run `kubectl -n {namespace} exec {pod} -- df -h`, or on its node `df -h | grep pvc-`; try `df -i` too.
fix: >-
  Raise `spec.resources.requests.storage` with `kubectl -n {namespace} edit pvc <claim>`, if its class allows
  expansion. Then find what grew: retention, or write-ahead logs held by a failing backup or replica. Warning: deleting
  a database's log files by hand corrupts it.
references:
  - https://github.com/bitnami/charts/issues/30441
  - https://github.com/apecloud/kubeblocks/issues/2003
samples:
  fires:
    - component: postgres
      log: |
        2024-03-12 10:00:05.204 UTC [1] FATAL:  could not write lock file "postmaster.pid": No space left on device
    - component: prometheus
      log: |
        ts=2024-03-12T10:00:05.204Z caller=main.go:1159 level=error err="opening storage failed: lock DB directory: open /data/lock: no space left on device"
  quiet:
    - component: postgres
      log: |
        2024-03-12 10:00:05.204 UTC [1] FATAL:  could not create shared memory segment: No space left on device
    - note: the node's own disk is full
      log: |
        2024-03-12 10:00:06.204 UTC [1] FATAL:  could not write lock file "postmaster.pid": No space left on device
        2024-03-12 10:00:07.204 mkdir /var/log/pods/billing_ledger-0: no space left on device
