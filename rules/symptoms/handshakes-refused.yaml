title: A server refuses the certificate of {component}
role: symptom
area: certificates
per: component
when:
  log:
    contains: "remote error: tls"
    matches: 'remote error: tls: (?:bad|expired|unknown) certificate'
    # These are the server's own reports of clients that distrust it, which browsers and scanners cause all day.
    excludes: TLS handshake error from|rejected connection
atLeast: 2
confidence: likely
asserts: tls.failing
explains:
  - condition: container.crashing
    scope: pod
    because: It cannot work without that connection.
explanation: >-
  The other end broke off the handshake because it does not accept this client's certificate. Only its own log says
  whether that is expired or signed by another authority.
verify: >-
  Check the dates with `kubeadm certs check-expiration`, or `openssl x509 -noout -dates -issuer -in <client
  certificate>`.
references:
  - https://github.com/labring/sealos/issues/2413
  - https://github.com/kubernetes/minikube/issues/6311
samples:
  fires:
    - component: kube-apiserver
      log: |
        W0312 10:00:10.000000       1 clientconn.go:1331] grpc: addrConn.createTransport failed to connect to {127.0.0.1:2379}. Err: connection error: desc = "transport: authentication handshake failed: remote error: tls: bad certificate"
        W0312 10:00:11.000000       1 clientconn.go:1331] grpc: addrConn.createTransport failed to connect to {127.0.0.1:2379}. Err: connection error: desc = "transport: authentication handshake failed: remote error: tls: bad certificate"
  quiet:
    - component: kube-apiserver
      log: |
        I0312 10:00:10.000000       1 log.go:172] http: TLS handshake error from 192.0.2.9:50112: remote error: tls: bad certificate
        I0312 10:00:11.000000       1 log.go:172] http: TLS handshake error from 192.0.2.9:50114: remote error: tls: bad certificate
