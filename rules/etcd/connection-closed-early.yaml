title: etcd logged connections that were closed before they said anything
role: harmless
when:
  log: { contains: rejected connection, matches: 'error\W+(?:EOF|read tcp \S+ read: connection reset by peer)', component: etcd }
explanation: >-
  A TCP health check, or an API server that opened more connections than it needs, hung up before the TLS handshake.
  No request was refused.
references:
  - https://github.com/etcd-io/etcd/issues/9285
  - https://github.com/openshift/cluster-etcd-operator/issues/541
samples:
  fires:
    - note: etcd 3.4
      component: etcd
      log: |
        2024-03-12 10:05:00.012859 I | embed: rejected connection from "192.0.2.11:40112" (error "EOF", ServerName "")
    - note: etcd 3.5
      component: etcd
      log: |
        {"level":"warn","ts":"2024-03-12T10:05:00.796755Z","msg":"rejected connection on client endpoint","remote-addr":"192.0.2.11:40112","server-name":"","error":"EOF"}
  quiet:
    - component: etcd
      log: |
        2024-03-12 10:05:00.176762 I | embed: rejected connection from "192.0.2.11:40112" (error "remote error: tls: bad certificate", ServerName "")
