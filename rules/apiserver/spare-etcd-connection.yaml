title: The API server cancelled connections to etcd that it did not need
role: harmless
when:
  log: { contains: addrConn.createTransport failed to connect, matches: "operation was canceled|handshake failed: context canceled" }
explanation: >-
  The API server's etcd client cancels a connection attempt of its own once it has no use for it, and gRPC logs that
  as a failure. A real fault says "connection refused", "timeout" or "certificate".
references:
  - https://github.com/kubernetes/kubernetes/issues/107491
samples:
  fires:
    - component: kube-apiserver
      log: |
        W0312 10:05:00.971043       1 logging.go:55] [core] grpc: addrConn.createTransport failed to connect to {Addr: "127.0.0.1:2379"}. Err: connection error: desc = "transport: Error while dialing: dial tcp 127.0.0.1:2379: operation was canceled"
  quiet:
    - component: kube-apiserver
      log: |
        W0312 10:05:00.549262       1 logging.go:55] [core] grpc: addrConn.createTransport failed to connect to {Addr: "127.0.0.1:2379"}. Err: connection error: desc = "transport: Error while dialing: dial tcp 127.0.0.1:2379: connect: connection refused"
