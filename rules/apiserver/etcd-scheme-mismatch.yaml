title: The API server and etcd disagree about using TLS
role: cause
area: apiserver
component: kube-apiserver
when:
  any:
    - log: { contains: first record does not look like a TLS handshake, matches: "createTransport|authentication handshake failed", component: kube-apiserver }
    - all:
        - log: { contains: first record does not look like a TLS handshake, matches: "rejected connection", component: etcd }
        - log: { contains: [error reading server preface, Unable to create storage backend, Error creating leases], component: kube-apiserver }
atLeast: 3
confidence: likely
asserts: etcd.down
explanation: >-
  One side speaks TLS and the other plain HTTP, so no connection to etcd is ever made. --etcd-servers has the wrong
  scheme or port, or the flags for etcd's certificates are missing.
verify: >-
  Compare --etcd-servers and --etcd-certfile in the API server's manifest with etcd's --listen-client-urls.
fix: >-
  Use https:// on both sides, with --etcd-cafile, --etcd-certfile and --etcd-keyfile set on the API server.
references:
  - https://github.com/etcd-io/etcd/issues/9917
  - https://github.com/kubernetes-retired/etcdadm/issues/340
samples:
  fires:
    - component: kube-apiserver
      log: |
        W0312 10:05:00.015773       1 clientconn.go:1208] grpc: addrConn.createTransport failed to connect to {https://127.0.0.1:2379}. Err :connection error: desc = "transport: authentication handshake failed: tls: first record does not look like a TLS handshake"
        W0312 10:05:02.015773       1 clientconn.go:1208] grpc: addrConn.createTransport failed to connect to {https://127.0.0.1:2379}. Err :connection error: desc = "transport: authentication handshake failed: tls: first record does not look like a TLS handshake"
        W0312 10:05:04.015773       1 clientconn.go:1208] grpc: addrConn.createTransport failed to connect to {https://127.0.0.1:2379}. Err :connection error: desc = "transport: authentication handshake failed: tls: first record does not look like a TLS handshake"
  quiet:
    - note: only a stray client
      component: etcd
      log: |
        2024-03-12 10:05:00.229226 I | embed: rejected connection from "192.0.2.77:40112" (error "tls: first record does not look like a TLS handshake", ServerName "")
        2024-03-12 10:05:02.229226 I | embed: rejected connection from "192.0.2.77:40112" (error "tls: first record does not look like a TLS handshake", ServerName "")
        2024-03-12 10:05:04.229226 I | embed: rejected connection from "192.0.2.77:40112" (error "tls: first record does not look like a TLS handshake", ServerName "")
